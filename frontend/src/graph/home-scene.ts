/** The home: a room for each area, with its things and the arrows between them. */

import type { Matches } from "./filter";
import { CELL, fittingSize, floorPlan, sizeAt, SMALLEST_READABLE_ZOOM } from "./floor-plan";
import type { Size } from "./geometry";
import { byTelling, chooseHighlights, type Highlights } from "./highlights";
import { groupBy, type Graph, type Link, type Node } from "./model";
import { intoRooms, nameInRoom, roomKeyOf, type Group } from "./rooms";
import { route } from "./routing";
import { crossedLabels, radiusOf, type Dot, type Room, type Scene } from "./scene";
import { seat } from "./seating";
import type { Words } from "./strings";

const FEWEST_DOTS = 14;
// The share of the viewport that dots may take. The rest is for the rooms' names, and for air.
const DENSITY = 0.5;
const SHARES_TRIED = [1, 0.85, 0.7, 0.55];
const MOST_FOUND = 200;
const MOST_LINES = 200;

export interface HomeOptions {
  mostHabits: number;
  openRooms: ReadonlySet<string>;
}

/** Reorders items so that those which are linked follow each other, causes first. */
function chained<Item>(items: Item[], pairs: [Item, Item][]): Item[] {
  const left = new Set(items);
  const [leaving, arriving] = [groupBy(pairs, ([from]) => from), groupBy(pairs, ([, to]) => to)];
  const visit = (item: Item): Item[] =>
    left.delete(item)
      ? [
          ...(arriving.get(item) ?? []).flatMap(([from]) => visit(from)),
          item,
          ...(leaving.get(item) ?? []).flatMap(([, to]) => visit(to)),
        ]
      : [];
  return items.flatMap(visit);
}

/** What shows before any room is opened. Opening one changes neither their order nor the plan's width. */
interface Opening extends Highlights {
  groups: Group[];
  /** Missing if the rooms do not fit into the viewport. */
  size?: Size;
}

function opening(graph: Graph, matches: Matches, chosen: Highlights, viewport: Size, t: Words): Opening {
  const count = ({ nodes }: Group) => nodes.filter((node) => chosen.nodes.has(node)).length;
  const found = intoRooms(graph, new Set([...matches.nodes, ...chosen.nodes]), t);
  const filledFirst = found.sort((a, b) => Math.sign(count(b)) - Math.sign(count(a)));
  const byKey = new Map(filledFirst.map((group) => [group.key, group]));
  const crossings = chosen.links.map(({ from, to }): [string, string] => [roomKeyOf(from), roomKeyOf(to)]);
  const groups = chained([...byKey.keys()], crossings).flatMap((key) => byKey.get(key) ?? []);
  return { ...chosen, groups, size: fittingSize(groups.map(count), viewport) };
}

/** Shows less if everything then fits. What a search or a filter found runs on below the viewport instead. */
function bestOpening(graph: Graph, matches: Matches, mostHabits: number, viewport: Size, t: Words): Opening {
  const withAtMost = (dots: number, habits: number) =>
    opening(graph, matches, chooseHighlights(matches, dots, habits), viewport, t);
  if (matches.isNarrowed) return withAtMost(MOST_FOUND, mostHabits);
  const most = Math.max(
    FEWEST_DOTS,
    (DENSITY * viewport.width * viewport.height) / (CELL.width * CELL.height),
  );
  for (const share of SHARES_TRIED) {
    const tried = withAtMost(most * share, mostHabits);
    if (tried.size) return tried;
  }
  return withAtMost(most, mostHabits);
}

export function homeScene(
  graph: Graph,
  matches: Matches,
  options: HomeOptions,
  viewport: Size,
  t: Words,
): Scene {
  const first = bestOpening(graph, matches, options.mostHabits, viewport, t);
  const size = first.size ?? sizeAt(viewport, SMALLEST_READABLE_ZOOM);

  const isOpened = (node: Node) => options.openRooms.has(roomKeyOf(node));
  const shown = new Set([...first.nodes, ...matches.nodes.filter(isOpened)]);
  const isAdded = ({ from, to }: Link) =>
    (isOpened(from) || isOpened(to)) && shown.has(to) && (shown.has(from) || Boolean(from.moment));
  const added = [...matches.habits, ...matches.automations].filter(isAdded);
  const links = [...new Set([...first.links, ...added])].slice(0, MOST_LINES);
  for (const { from } of links) shown.add(from);

  const isWorthSpace = (node: Node) =>
    matches.isNarrowed || (node.area && node.type === "entity" && !node.minor);
  const shownIn = groupBy(shown, roomKeyOf);
  const pairs = links.map(({ from, to }): [Node, Node] => [from, to]);
  const contents = first.groups.map((group) => ({
    group,
    nodes: chained((shownIn.get(group.key) ?? []).sort(byTelling), pairs),
    spare: group.nodes.filter((node) => !shown.has(node) && isWorthSpace(node)).sort(byTelling),
  }));
  const plan = floorPlan(contents, size);
  const seats = seat(plan.rooms, links);

  const rooms = plan.rooms.map(({ box, group: { key, name, area, nodes } }): Room => ({
    ...box,
    key,
    name,
    area,
    more: nodes.filter((node) => !seats.has(node)).length,
    isOpen: options.openRooms.has(key),
  }));
  const matching = new Set(matches.nodes);
  const dots = [...seats].map(([node, place]): Dot => ({
    ...place,
    key: node.key,
    node,
    radius: radiusOf(node),
    label: nameInRoom(node),
    faint: !matching.has(node) && !node.moment,
  }));
  const bounds = { x: 0, y: 0, width: size.width, height: plan.height };
  const start = { ...bounds, height: Math.min(plan.height, size.height) };
  const lines = route(links, dots, rooms);
  return { rooms, dots, lines, crossed: crossedLabels(dots, lines), bounds, start };
}
