/** Bends each line so that it keeps clear of icons, of text and of the lines before it. */

import { angleOf, between, boxAround, distance, towards, type Box, type Point } from "./geometry";
import { groupBy, type Link } from "./model";
import { labelBox, ROOM_HEADER_HEIGHT, type Dot, type Line, type Room } from "./scene";

const CELL = 6;
const GAP_TO_DOT = 3;
const SPACING = 13;
const BENDS = [0, 14, -14, 30, -30, 48, -48, 68, -68, 92, -92];
const LOOP_ANGLES = [-0.3, -2.85, -1.57];
const COST = { dot: 12, text: 6, hiddenEnd: 24, line: 1.5, bend: 0.06 };

type Curve = (share: number) => Point;

function cubic(a: Point, b: Point, c: Point, d: Point): Curve {
  return (t) => {
    const u = 1 - t;
    const along = (axis: "x" | "y") =>
      u ** 3 * a[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t ** 3 * d[axis];
    return { x: along("x"), y: along("y") };
  };
}

function candidates(from: Dot, to: Dot): [curve: Curve, cost: number][] {
  if (from === to) {
    const handle = (angle: number) => towards(from, angle, from.radius + 56);
    return LOOP_ANGLES.map((angle) => [cubic(from, handle(angle - 0.6), handle(angle + 0.6), to), 0]);
  }
  const [across, stretch] = [angleOf(from, to) - Math.PI / 2, Math.max(1, distance(from, to) / 260)];
  return BENDS.map((bend) => {
    const handle = (share: number) => towards(between(from, to, share), across, bend * stretch);
    return [cubic(from, handle(0.22), handle(0.78), to), Math.abs(bend) * COST.bend];
  });
}

/** Where the curve leaves a dot, between the share that is inside it and its middle. */
function rim(curve: Curve, dot: Dot, inside: number): number {
  let outside = 0.5;
  for (let step = 0; step < 12; step++) {
    const middle = (inside + outside) / 2;
    if (distance(curve(middle), dot) < dot.radius + GAP_TO_DOT) inside = middle;
    else outside = middle;
  }
  return outside;
}

function sample(curve: Curve, from: Dot, to: Dot): Point[] {
  const [first, last] = [rim(curve, from, 0), rim(curve, to, 1)];
  const steps = Math.max(16, Math.min(80, Math.round(distance(from, to) / CELL)));
  return Array.from({ length: steps + 1 }, (_, step) => curve(first + ((last - first) * step) / steps));
}

/** How much it costs to draw through each small square. */
class Terrain {
  private readonly costs = new Map<number, number>();

  at({ x, y }: Point): number {
    return this.costs.get(this.cell(x, y)) ?? 0;
  }

  raise(box: Box, cost: number): void {
    for (let x = box.x; x <= box.x + box.width; x += CELL) {
      for (let y = box.y; y <= box.y + box.height; y += CELL) {
        this.costs.set(this.cell(x, y), Math.max(cost, this.at({ x, y })));
      }
    }
  }

  private cell(x: number, y: number): number {
    return Math.round(y / CELL) * 4096 + Math.round(x / CELL);
  }
}

/** The links between two dots, which run side by side. */
interface Bundle {
  from: Dot;
  to: Dot;
  links: Link[];
}

/** Links whose ends are not both among the dots are left out. */
function bundles(links: Link[], dots: Dot[]): Bundle[] {
  const dotOf = new Map(dots.map((dot) => [dot.node, dot]));
  const byEnds = groupBy(links, ({ from, to }) => [from.key, to.key].sort().join());
  return [...byEnds.values()].flatMap((links) => {
    const [from, to] = [dotOf.get(links[0]?.from), dotOf.get(links[0]?.to)];
    return from && to ? { from, to, links } : [];
  });
}

function linesAlong(curve: Curve, { from, to, links }: Bundle): Line[] {
  const spacing = Math.min(SPACING, (1.6 * Math.min(from.radius, to.radius)) / (links.length - 1));
  return links.map((link, index) => {
    const offset = (index - (links.length - 1) / 2) * spacing;
    const beside: Curve = (t) => towards(curve(t), angleOf(curve(t), curve(t + 0.01)) + Math.PI / 2, offset);
    const points = sample(beside, from, to);
    return { link, points: link.from === from.node ? points : points.reverse(), box: boxAround(points, 24) };
  });
}

/** Straight lines, for dots that stand in a ring around their common end. */
export function spokes(links: Link[], dots: Dot[]): Line[] {
  return bundles(links, dots).flatMap((bundle) =>
    candidates(bundle.from, bundle.to)
      .slice(0, 1)
      .flatMap(([curve]) => linesAlong(curve, bundle)),
  );
}

export function route(links: Link[], dots: Dot[], rooms: Room[]): Line[] {
  const terrain = new Terrain();
  for (const { x, y, name } of rooms) {
    terrain.raise(
      { x: x + 10, y: y + 10, width: 24 + name.length * 7, height: ROOM_HEADER_HEIGHT - 20 },
      COST.text,
    );
  }
  for (const dot of dots) {
    terrain.raise(boxAround([dot], dot.radius), COST.dot);
    terrain.raise(labelBox(dot), COST.text);
  }
  return bundles(links, dots).flatMap((bundle) => {
    const { from, to } = bundle;
    // A dot's square reaches past its rim, and must not count against its own lines.
    const isAtEnd = (point: Point) => [from, to].some((end) => distance(point, end) < end.radius * 1.5);
    const costOf = (point: Point) => {
      const cost = terrain.at(point);
      if (!isAtEnd(point)) return cost;
      return cost === COST.text ? COST.hiddenEnd : cost === COST.dot ? 0 : cost;
    };
    const { curve } = candidates(from, to)
      .map(([curve, cost]) => ({
        curve,
        cost: sample(curve, from, to).reduce((sum, point) => sum + costOf(point), cost),
      }))
      .reduce((best, other) => (other.cost < best.cost ? other : best));
    const lines = linesAlong(curve, bundle);
    for (const point of lines.flatMap(({ points }) => points))
      terrain.raise(boxAround([point], CELL / 2), COST.line);
    return lines;
  });
}
