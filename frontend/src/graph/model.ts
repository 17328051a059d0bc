/** The sidecar's graph, with each habit and automation turned into the arrows that stand for it. */

import type { Fields, Reply } from "../shared/api";
import type { Place } from "../shared/places";

type GraphReply = Reply<"graph">;
/** The route leaves domains and things out: an entity's id says its domain, and its details name its thing. */
export type NodeType = Exclude<GraphReply["nodes"][number]["type"], "domain" | "thing">;
type SentNode = GraphReply["nodes"][number] & { type: NodeType };
export type EdgeType = GraphReply["edges"][number][2];

export const ORIGINS = ["learned", "inferred", "explicit"] as const;
export type Origin = GraphReply["edges"][number][3];

export interface Node extends SentNode {
  links: Link[];
  /** The keys of the moods, times, zones and other things that it is tied to. */
  ties: Set<string>;
  area?: Node;
  device?: Node;
}

/** What is drawn between two nodes. A routine starts at its own node, which is drawn as a clock. */
export interface Link {
  key: string;
  type: EdgeType;
  from: Node;
  to: Node;
  origin: Origin;
  confidence: number;
  habit?: Node;
  /** How `graph_detail` knows it. */
  subject: Fields<"graph_detail">;
}

export type Selection = Node | Link;

export function isLink(selection: Selection): selection is Link {
  return "from" in selection;
}

/** Whether one end leads to the other, rather than describing it. */
export function isFlow({ habit, type }: Link): boolean {
  return Boolean(habit) || type === "reads" || type === "controls";
}

export function otherEnd(link: Link, node: Node): Node {
  return link.from === node ? link.to : link.from;
}

export function entityIdOf(node: Node): string | undefined {
  return node.type === "entity" || node.type === "automation" ? node.id : undefined;
}

export function domainOf(node: Node): string | undefined {
  return entityIdOf(node)?.split(".")[0];
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

type Edge = Omit<Link, "key" | "subject">;

const collator = new Intl.Collator(undefined, { numeric: true });

export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}

export class Graph {
  /** By name. */
  readonly nodes: Node[];
  /** An arrow for each habit, strongest first. */
  readonly habits: Link[] = [];

  private readonly byKey = new Map<string, Selection>();

  constructor(reply: GraphReply) {
    const nodes = (reply.nodes as SentNode[]).map((sent): Node => ({ ...sent, links: [], ties: new Set() }));
    for (const node of nodes) this.byKey.set(node.key, node);
    const habitEdges: Edge[] = [];
    for (const [source, target, type, origin, confidence] of reply.edges) {
      const [from, to] = [nodes[source], nodes[target]];
      if (!from || !to) continue;
      from.ties.add(to.key);
      if (type === "belongs_to" && (to.type === "area" || to.type === "device")) from[to.type] = to;
      const edge = { type, from, to, origin, confidence };
      if (from.type === "pattern" || to.type === "pattern") habitEdges.push(edge);
      else this.addEdge(edge);
    }
    const byHabit = [...groupBy(habitEdges, ({ from, to }) => (from.type === "pattern" ? from : to))];
    byHabit.sort(([a], [b]) => (b.strength ?? 0) - (a.strength ?? 0));
    for (const [habit, edges] of byHabit) this.addHabit(habit, edges);
    for (const node of nodes) if (node.type === "automation") node.area ??= whereItActs(node);
    this.nodes = nodes.filter((node) => node.type !== "pattern").sort(byName);
  }

  /** A habit's key finds its arrow. */
  find(key: string | undefined): Selection | undefined {
    return this.byKey.get(key ?? "");
  }

  ofType(type: NodeType): Node[] {
    return this.nodes.filter((node) => node.type === type);
  }

  get places(): Place[] {
    return [...this.ofType("zone"), ...this.ofType("area")].map(({ key, id, name, type, floor }) => ({
      key,
      id,
      name,
      kind: type === "area" ? type : floor ? "floor" : "zone",
    }));
  }

  private addEdge(edge: Edge): void {
    const { type, from, to } = edge;
    const subject = { edge: { source: from.key, type, target: to.key } };
    // An automation reads a sensor, but the change runs the other way.
    const ends = type === "reads" ? { from: to, to: from } : {};
    this.add({ ...edge, ...ends, key: `${from.key} ${type} ${to.key}`, subject });
  }

  private addHabit(habit: Node, edges: Edge[]): void {
    const action = edges.find(({ type, from }) => type === "triggers" && from === habit);
    if (!action) return;
    const trigger = edges.find(({ to }) => to === habit)?.from ?? habit;
    const arrow = { ...action, from: trigger, key: habit.key, habit, subject: { node: habit.key } };
    habit.area = action.to.area;
    this.habits.push(this.add(arrow));
    for (const { type, to: condition } of edges) {
      if (type === "correlates")
        this.add({ ...arrow, type, from: condition, key: `${habit.key} ${condition.key}` });
    }
  }

  private add(link: Link): Link {
    this.byKey.set(link.key, link);
    for (const end of new Set([link.from, link.to])) end.links.push(link);
    return link;
  }
}

function whereItActs(automation: Node): Node | undefined {
  const controlled = automation.links.filter(({ type, from }) => type === "controls" && from === automation);
  const areas = new Set(controlled.map(({ to }) => to.area));
  return areas.size === 1 ? [...areas][0] : undefined;
}
