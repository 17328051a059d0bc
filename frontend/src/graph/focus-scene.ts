/** One node in the middle: what leads to it on the left, what follows on the right, and the rest around it. */

import { boxAround, type Size } from "./geometry";
import { byTelling } from "./highlights";
import { groupBy, isFlow, otherEnd, type Link, type Node } from "./model";
import { nameInRoom } from "./rooms";
import { spokes } from "./routing";
import { radiusOf, WIDEST_LABEL, type Dot, type Scene } from "./scene";
import type { Words } from "./strings";

const MIDDLE_RADIUS = 30;
const SMALLEST_RING = 112;
const SPACE_ON_THE_RING = 94;
const MOST_OVAL = 1.7;
const MARGIN = 56;

/** Flows first, the more certain before the less. */
export function linksOf(node: Node): Link[] {
  return [...node.links].sort(
    (a, b) =>
      Number(isFlow(b)) - Number(isFlow(a)) ||
      b.confidence - a.confidence ||
      byTelling(otherEnd(a, node), otherEnd(b, node)),
  );
}

export function captionOf(node: Node, t: Words): string {
  if (node.moment) return t("routine");
  return (node.type === "entity" ? node.area?.name : undefined) ?? t(node.type);
}

/** Neighbours that do not fit at once come in pages. */
export function focusScene(middle: Node, links: Link[], page: number, viewport: Size, t: Words): Scene {
  const linksTo = groupBy(links, (link) => otherEnd(link, middle));
  const neighbours = [...linksTo.keys()].filter((node) => node !== middle);
  const fitting = Math.max(8, Math.min(18, Math.floor((viewport.width + viewport.height) / 75)));
  const pageSize = neighbours.length > fitting ? fitting - 1 : fitting;
  const start = (page % Math.ceil(neighbours.length / pageSize || 1)) * pageSize;
  const shown = neighbours.slice(start, start + pageSize);

  const sides = groupBy(shown, (node) => {
    const flow = linksTo.get(node)?.find(isFlow);
    return flow ? (flow.to === middle ? "before" : "after") : "around";
  });
  const [before = [], after = [], around = []] = [
    sides.get("before"),
    sides.get("after"),
    sides.get("around"),
  ];
  const below: (Node | undefined)[] = around.splice(Math.ceil(around.length / 2));
  if (shown.length < neighbours.length) below.push(undefined);
  const ring = [...after, ...below, ...before, ...around];

  const radius = Math.max(SMALLEST_RING, (ring.length * SPACE_ON_THE_RING) / (2 * Math.PI));
  const oval = Math.max(1 / MOST_OVAL, Math.min(MOST_OVAL, viewport.width / viewport.height));
  // The ring is turned so that effects lie due east, or else causes due west.
  const [anchor, heading] =
    after.length || !before.length
      ? [(after.length - 1) / 2, 0]
      : [below.length + (before.length - 1) / 2, Math.PI];
  const dots = ring.map((node, index): Dot => {
    const angle = heading + (2 * Math.PI * (index - anchor)) / ring.length;
    const y = Math.sin(angle) * radius * Math.max(1, 1 / oval);
    const place = {
      x: Math.cos(angle) * radius * Math.max(1, oval),
      y,
      radius: radiusOf(node),
      labelWidth: SPACE_ON_THE_RING,
      labelAbove: y < -radius / 3,
    };
    return node
      ? {
          ...place,
          key: node.key,
          node,
          label: node.type === "entity" || node.moment ? nameInRoom(node) : node.name,
          caption: captionOf(node, t),
        }
      : { ...place, key: "more", label: t("more", { count: neighbours.length - shown.length }) };
  });
  dots.push({
    x: 0,
    y: 0,
    key: middle.key,
    node: middle,
    radius: MIDDLE_RADIUS,
    label: middle.name,
    labelWidth: WIDEST_LABEL,
  });
  const bounds = boxAround(dots, MARGIN);
  return {
    rooms: [],
    dots,
    lines: spokes(links, dots),
    crossed: new Set([middle.key]),
    bounds,
    start: bounds,
  };
}
