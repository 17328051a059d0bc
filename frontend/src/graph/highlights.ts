/** Chooses what the first picture shows, so that a large home does not open as a hairball. */

import type { Matches } from "./filter";
import { domainOf, groupBy, type Link, type Node } from "./model";

const MOST_ARROWS_OF_AN_AUTOMATION = 4;
// The kinds of things that say most about a room come first.
const TELLING_DOMAINS = [
  "light",
  "climate",
  "media_player",
  "cover",
  "lock",
  "switch",
  "fan",
  "vacuum",
  "binary_sensor",
  "sensor",
];

export interface Highlights {
  nodes: Set<Node>;
  links: Link[];
}

export function byTelling(a: Node, b: Node): number {
  const rank = (node: Node) => {
    const index = TELLING_DOMAINS.indexOf(domainOf(node) ?? "");
    return node.minor ? 100 : index < 0 ? TELLING_DOMAINS.length : index;
  };
  return rank(a) - rank(b);
}

/** The strongest habits, then small automations, then each room's things in turn, until `most` nodes are shown. */
export function chooseHighlights(matches: Matches, most: number, mostHabits: number): Highlights {
  const chosen: Highlights = { nodes: new Set(), links: [] };
  const addIfTheyFit = (links: Link[]) => {
    const nodes = new Set([...chosen.nodes, ...links.flatMap(({ from, to }) => [from, to])]);
    if (nodes.size > most) return;
    chosen.nodes = nodes;
    chosen.links.push(...links);
  };
  const isAutomated = (link: Link) => link.habit?.status === "automated";
  const byHand = matches.habits.filter((link) => !isAutomated(link)).slice(0, mostHabits);
  for (const habit of byHand) addIfTheyFit([habit]);
  const automations = groupBy(matches.automations, ({ type, from, to }) => (type === "reads" ? to : from));
  const rooms = [...groupBy(matches.nodes, (node) => node.area)];
  const hasSpaceForAutomations = matches.isNarrowed || rooms.length < most / 2;
  for (const links of hasSpaceForAutomations ? automations.values() : []) {
    if (matches.isNarrowed || links.length <= MOST_ARROWS_OF_AN_AUTOMATION) addIfTheyFit(links);
  }
  // Where the automation is drawn, the habit that it carries out would say the same again.
  const controlled = new Set(chosen.links.filter(({ type }) => type === "controls").map(({ to }) => to));
  const automated = matches.habits.filter((link) => isAutomated(link) && !controlled.has(link.to));
  for (const habit of automated.slice(0, mostHabits - byHand.length)) addIfTheyFit([habit]);
  // What has no area is mostly Home Assistant's own, such as backups and updates.
  const queues = rooms
    .filter(([area]) => matches.isNarrowed || area !== undefined || rooms.length === 1)
    .map(([, nodes]) => nodes.filter((node) => matches.isNarrowed || !node.minor).sort(byTelling));
  for (let turn = 0; queues.some((queue) => turn < queue.length); turn++) {
    const next = queues.flatMap((queue) => queue[turn] ?? []).filter((node) => !chosen.nodes.has(node));
    if (chosen.nodes.size + next.length > most) break;
    for (const node of next) chosen.nodes.add(node);
  }
  return chosen;
}
