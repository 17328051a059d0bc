/** Lays rooms out in rows of equal width, like a floor plan, with a grid of places in each. */

import type { Box, Point, Size } from "./geometry";
import { DOT_RADIUS, ROOM_HEADER_HEIGHT, WIDEST_LABEL } from "./scene";

export const CELL: Size = { width: 84, height: 80 };
const GAP = 8;
const PADDING = 4;
const NARROWEST_ROOM = 150;
const MOST_STRETCH = 1.45;
// Of two plans that are as high, the one whose rooms are less ragged wins.
const COST_OF_A_ROW = 4;
/** Below this, labels are too small to read. */
export const SMALLEST_READABLE_ZOOM = 0.8;
const ZOOMS = [1.2, 1.1, 1, 0.95, 0.9, 0.85, SMALLEST_READABLE_ZOOM];

export interface Place extends Point {
  labelWidth: number;
}

export interface Plan<Content> {
  rooms: (Content & { box: Box; places: Place[] })[];
  height: number;
}

/** Rooms side by side, each as a number of places, which are stacked `depth` deep. */
interface Row {
  counts: number[];
  depth: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const columnsOf = (count: number, depth: number) => Math.ceil(count / Math.max(1, depth));
// Two things always fit side by side, as an arrow is best read that way.
const widthOf = (count: number, depth: number) =>
  Math.max(NARROWEST_ROOM, Math.max(Math.min(2, count), columnsOf(count, depth)) * CELL.width + 2 * PADDING);
const columnsIn = (room: Size) => Math.floor((room.width - 2 * PADDING) / CELL.width + 0.01);
const heightOf = ({ depth }: Row) => ROOM_HEADER_HEIGHT + depth * CELL.height;
const totalHeight = (rows: Row[]) => sum(rows.map((row) => heightOf(row) + GAP)) - GAP;

function flattestRow(counts: number[], width: number): Row | undefined {
  const deepest = Math.max(...counts);
  for (let depth = Math.min(1, deepest); depth <= deepest; depth++) {
    if (sum(counts.map((count) => widthOf(count, depth) + GAP)) - GAP <= width) return { counts, depth };
  }
  return undefined;
}

/** Breaks the rooms into rows as a typesetter breaks lines, so that the plan is as low as can be. */
function breakIntoRows(counts: number[], width: number): Row[] {
  const best = [{ rows: [] as Row[], cost: 0 }];
  for (let end = 1; end <= counts.length; end++) {
    for (let start = end - 1; start >= 0; start--) {
      const [before, row] = [best[start], flattestRow(counts.slice(start, end), width)];
      if (!before || !row) break;
      const slack = 1 - sum(row.counts.map((count) => widthOf(count, row.depth))) / width;
      const cost = before.cost + heightOf(row) + GAP + COST_OF_A_ROW * slack ** 2;
      if (cost < (best[end]?.cost ?? Infinity)) best[end] = { rows: [...before.rows, row], cost };
    }
  }
  return best[counts.length]?.rows ?? [];
}

/** A full grid, so there may be a few more than were asked for. */
function placesIn(room: Box, count: number): Place[] {
  const [width, height] = [room.width - 2 * PADDING, room.height - ROOM_HEADER_HEIGHT];
  const depth = columnsOf(count, columnsIn(room));
  const columns = columnsOf(count, depth);
  const labelWidth = Math.min(WIDEST_LABEL, width / columns - 6);
  return Array.from({ length: columns * depth }, (_, index) => {
    const row = Math.floor(index / columns);
    const column = index % columns;
    const top = room.y + ROOM_HEADER_HEIGHT + ((row + 0.5) * height) / depth - CELL.height / 2;
    return { x: room.x + PADDING + ((column + 0.5) * width) / columns, y: top + DOT_RADIUS + 4, labelWidth };
  });
}

/** The smallest plan in the viewport's shape that holds the rooms, if there is one that can still be read. */
export function fittingSize(counts: number[], viewport: Size): Size | undefined {
  const sizes = ZOOMS.map((zoom) => sizeAt(viewport, zoom));
  return sizes.find(({ width, height }) => totalHeight(breakIntoRows(counts, width)) <= height);
}

export function sizeAt({ width, height }: Size, zoom: number): Size {
  return { width: Math.max(widthOf(2, 1), width / zoom), height: height / zoom };
}

/** A room that turns out larger than its `nodes` need takes as many of its `spare` ones as fit. */
export function floorPlan<Content extends { nodes: unknown[]; spare: unknown[] }>(
  contents: Content[],
  { width, height }: Size,
): Plan<Content> {
  const rows = breakIntoRows(
    contents.map(({ nodes }) => nodes.length),
    width,
  );
  const filled = sum(rows.map(({ depth }) => depth)) * CELL.height;
  const stretch = Math.max(
    1,
    Math.min(MOST_STRETCH, 1 + (height - totalHeight(rows)) / (filled || Infinity)),
  );
  const rooms: Plan<Content>["rooms"] = [];
  let y = 0;
  for (const [index, { counts, depth }] of rows.entries()) {
    // Rows run back and forth, so that linked rooms stay close where a row ends.
    const isMirrored = depth > 0 && index % 2 === 1;
    const rowHeight = ROOM_HEADER_HEIGHT + depth * CELL.height * stretch;
    const widening = (width - GAP * (counts.length - 1)) / sum(counts.map((count) => widthOf(count, depth)));
    let x = 0;
    for (const content of contents.slice(rooms.length, rooms.length + counts.length)) {
      const count = content.nodes.length;
      const size = { width: widthOf(count, depth) * widening, height: rowHeight };
      const box = { x: isMirrored ? width - x - size.width : x, y, ...size };
      const nodes = [...content.nodes, ...content.spare].slice(0, depth * columnsIn(box));
      rooms.push({ ...content, nodes, box, places: placesIn(box, nodes.length) });
      x += box.width + GAP;
    }
    y += rowHeight + GAP;
  }
  return { rooms, height: Math.max(0, y - GAP) };
}
