import { domainOf, entityIdOf, isFlow, type Graph, type Link, type Node, type Origin } from "./model";

/** `zone`, `mood` and `time` are keys of nodes. An empty value lets everything through. */
export interface Filter {
  text: string;
  /** A node type, or `domain:light`. */
  type: string;
  zone: string;
  mood: string;
  time: string;
  hiddenOrigins: readonly Origin[];
}

export const NO_FILTER: Filter = { text: "", type: "", zone: "", mood: "", time: "", hiddenOrigins: [] };
export const CHOICES = ["type", "zone", "mood", "time"] as const;

/** What a filter leaves. An arrow that touches it is kept, even if its other end is not. */
export interface Matches {
  nodes: Node[];
  habits: Link[];
  automations: Link[];
  /** Whether something is looked for. A zone alone is just a smaller home. */
  isNarrowed: boolean;
}

/** Makes Küche, Kueche and KUCHE the same. */
function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replaceAll("ß", "ss")
    .replace(/([aou])e/g, "$1");
}

function hasType(node: Node, type: string, isSearching: boolean): boolean {
  if (type === "pattern") return node.type === "entity";
  if (type) return node.type === type || `domain:${domainOf(node) ?? ""}` === type;
  // Areas and devices are found through their entities, which mostly bear the same name.
  return Boolean(entityIdOf(node)) || (isSearching && node.type !== "device" && node.type !== "area");
}

function searchedText(node: Node): string {
  return fold([node.name, entityIdOf(node), node.area?.name, node.device?.name].join(" "));
}

export function applyFilter(graph: Graph, filter: Filter): Matches {
  const { type, zone, mood, time, hiddenOrigins } = filter;
  const words = fold(filter.text).split(/\s+/).filter(Boolean);
  const isWorded = (text: string) => words.every((word) => text.includes(word));
  const isTied = (node: Node) => [mood, time].every((key) => !key || node.ties.has(key));
  const isShown = (link: Link) => !hiddenOrigins.includes(link.origin);

  const candidates = new Set(
    graph.nodes.filter(
      (node) =>
        hasType(node, type, words.length > 0) &&
        (!zone || node.area?.key === zone || node.area?.ties.has(zone)) &&
        (!words.length || isWorded(searchedText(node))),
    ),
  );
  const habits = graph.habits.filter(
    (link) =>
      isShown(link) &&
      link.habit &&
      isTied(link.habit) &&
      (candidates.has(link.from) || candidates.has(link.to)),
  );
  const inHabits = new Set(habits.flatMap(({ from, to }) => [from, to]));
  const nodes = [...candidates].filter((node) => inHabits.has(node) || (type !== "pattern" && isTied(node)));
  const automationLinks = nodes.flatMap((node) => (node.type === "automation" ? node.links : []));
  return {
    nodes,
    habits,
    automations: [...new Set(automationLinks)].filter((link) => isFlow(link) && !link.habit && isShown(link)),
    isNarrowed: words.length > 0 || Boolean(type || mood || time),
  };
}
