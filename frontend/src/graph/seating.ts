/** Gives each node one of its room's places, so that arrows are short and mostly run from left to right. */

import type { Place } from "./floor-plan";
import { distance, distanceToPath } from "./geometry";
import { groupBy, type Link, type Node } from "./model";
import { DOT_RADIUS } from "./scene";

const TRIES_PER_NODE = 250;
// Over all rooms, so that a large home is laid out in a few frames.
const MOST_TRIES = 12_000;
// In pixels of length. A vertical arrow has to go around a label.
const COST = { blocked: 140, vertical: 70, leftwards: 8 };
const MOST_PLACES = 60;
const FIRST_TOLERANCE = 90;

function costOf(from: Place, to: Place, places: Place[]): number {
  const isBetween = (place: Place) =>
    place !== from && place !== to && distanceToPath(place, [from, to]) < DOT_RADIUS;
  return (
    distance(from, to) +
    COST.blocked * places.filter(isBetween).length +
    (from.x === to.x ? COST.vertical : from.x > to.x ? COST.leftwards : 0)
  );
}

/** Picks as if by chance, but the same each time, so that a home always looks the same. */
function picker(): <Item>(items: Item[]) => Item | undefined {
  let state = 1;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

class Seating {
  readonly seats = new Map<Node, Place>();

  private readonly occupants = new Map<Place, Node | undefined>();
  private readonly costs = new Map<Place, Map<Place, number>>();
  private readonly linksOf: Map<Node, (readonly [Node, Link])[]>;

  constructor(links: Link[]) {
    const ends = links.flatMap((link) => [link.from, link.to].map((node) => [node, link] as const));
    this.linksOf = groupBy(ends, ([node]) => node);
  }

  put(node: Node | undefined, place: Place): void {
    if (node) this.seats.set(node, place);
    this.occupants.set(place, node);
  }

  /** Swaps places within a room. At first a swap may make things a little worse, to get out of a dead end. */
  improve(nodes: Node[], places: Place[]): void {
    const [linked, pick] = [nodes.filter((node) => this.linksOf.has(node)), picker()];
    // In a huge room a try costs much and gains little.
    const tries =
      places.length > MOST_PLACES
        ? 0
        : linked.length * Math.min(TRIES_PER_NODE, MOST_TRIES / this.linksOf.size);
    for (let turn = 0; turn < tries; turn++) {
      const [node, there] = [pick(linked), pick(places)];
      const here = node && this.seats.get(node);
      if (!here || !there) return;
      const other = this.occupants.get(there);
      const cost = () => this.cost(node, places) + this.cost(other, places);
      const bearable = cost() + FIRST_TOLERANCE * Math.max(0, 1 - (1.3 * turn) / tries);
      this.swap(here, there);
      if (cost() >= bearable) this.swap(here, there);
    }
    // What has no arrow closes the gaps, in its order.
    const free = places.filter((place) => !linked.some((node) => this.seats.get(node) === place));
    const unlinked = nodes.filter((node) => !this.linksOf.has(node));
    free.forEach((place, index) => this.put(unlinked[index], place));
  }

  private swap(here: Place, there: Place): void {
    const [node, other] = [this.occupants.get(here), this.occupants.get(there)];
    this.put(node, there);
    this.put(other, here);
  }

  private cost(node: Node | undefined, places: Place[]): number {
    let sum = 0;
    for (const [, link] of (node && this.linksOf.get(node)) ?? []) {
      const [from, to] = [this.seats.get(link.from), this.seats.get(link.to)];
      if (!from || !to) continue;
      const known = this.costs.get(from) ?? new Map<Place, number>();
      const cost = known.get(to) ?? costOf(from, to, places);
      this.costs.set(from, known.set(to, cost));
      sum += cost;
    }
    return sum;
  }
}

export function seat(rooms: { nodes: Node[]; places: Place[] }[], links: Link[]): Map<Node, Place> {
  const seating = new Seating(links);
  for (const { nodes, places } of rooms) places.forEach((place, index) => seating.put(nodes[index], place));
  for (const { nodes, places } of rooms) seating.improve(nodes, places);
  return seating.seats;
}
