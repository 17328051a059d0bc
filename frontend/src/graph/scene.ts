/** What the canvas shows, in pixels at a zoom of 1. */

import { contains, distance, distanceToPath, overlaps, type Box, type Point } from "./geometry";
import type { Link, Node } from "./model";

export const DOT_RADIUS = 20;
const CLOCK_RADIUS = 14;
export const WIDEST_LABEL = 120;
const LETTER_WIDTH = 6.2;
export const LABEL_LINE_HEIGHT = 14;
export const ROOM_HEADER_HEIGHT = 38;

export interface Dot extends Point {
  key: string;
  /** Missing on the dot that stands for those that did not fit. */
  node?: Node;
  radius: number;
  label: string;
  labelWidth: number;
  caption?: string;
  labelAbove?: boolean;
  /** Shown only because an arrow ends here. */
  faint?: boolean;
}

export interface Room extends Box {
  key: string;
  area?: Node;
  name: string;
  /** How many more it would show when opened. */
  more: number;
  isOpen: boolean;
}

export interface Line {
  link: Link;
  points: Point[];
  box: Box;
}

export interface Scene {
  rooms: Room[];
  dots: Dot[];
  lines: Line[];
  /** The keys of the dots whose label a line runs through. */
  crossed: ReadonlySet<string>;
  bounds: Box;
  /** The part to show first: all of it, unless that would be too small to read. */
  start: Box;
}

export type Target = { dot: Dot } | { line: Line } | { room: Room };

/** A routine's clock is no thing in the home, and is drawn smaller. */
export function radiusOf(node: Node | undefined): number {
  return node?.moment ? CLOCK_RADIUS : DOT_RADIUS;
}

/** An estimate, as a layout cannot measure text. */
export function labelBox(dot: Dot): Box {
  const length = dot.label.length * LETTER_WIDTH;
  const height = LABEL_LINE_HEIGHT * (length > dot.labelWidth || dot.caption ? 2 : 1);
  const width = Math.min(dot.labelWidth, length);
  const y = dot.labelAbove ? dot.y - dot.radius - 3 - height : dot.y + dot.radius + 3;
  return { x: dot.x - width / 2, y, width, height };
}

export function crossedLabels(dots: Dot[], lines: Line[]): Set<string> {
  const isCrossed = (label: Box) =>
    lines.some(({ box, points }) => overlaps(box, label) && points.some((point) => contains(label, point)));
  return new Set(dots.filter((dot) => isCrossed(labelBox(dot))).map(({ key }) => key));
}

function nearest<Item>(items: Item[], distanceOf: (item: Item) => number, within: number): Item | undefined {
  let found: Item | undefined;
  for (const item of items) {
    const gap = distanceOf(item);
    if (gap < within) [found, within] = [item, gap];
  }
  return found;
}

/** What a pointer at `point` means, if it may miss by `reach`. */
export function targetAt({ dots, lines, rooms }: Scene, point: Point, reach: number): Target | undefined {
  const toDot = (dot: Dot) => distance(dot, point) - dot.radius;
  const touched = nearest(dots, toDot, 0);
  if (touched) return { dot: touched };
  const around = lines.filter(({ box }) => contains(box, point));
  const line = nearest(around, ({ points }) => distanceToPath(point, points), reach);
  if (line) return { line };
  const dot = nearest(dots, toDot, reach) ?? dots.find((each) => contains(labelBox(each), point));
  if (dot) return { dot };
  const room = rooms.find((each) => contains(each, point));
  return room && { room };
}
