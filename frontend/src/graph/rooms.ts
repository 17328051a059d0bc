import { byName, entityIdOf, groupBy, type Graph, type Node } from "./model";
import type { Words } from "./strings";

/** An area, or a stand-in for what has none. */
export interface Group {
  key: string;
  name: string;
  area?: Node;
  nodes: Node[];
}

export function roomKeyOf(node: Node): string {
  return (
    node.area?.key ?? ((entityIdOf(node) ?? node.moment ?? node.type === "device") ? "no_area" : node.type)
  );
}

/** Floor by floor, and what has no area last. */
export function intoRooms(graph: Graph, nodes: Iterable<Node>, t: Words): Group[] {
  const floors = graph.ofType("zone").filter((zone) => zone.floor);
  const level = ({ area }: Group) => {
    const index = floors.findIndex((floor) => area?.ties.has(floor.key));
    return index >= 0 ? index : floors.length + (area ? 0 : 1);
  };
  return [...groupBy(nodes, roomKeyOf)]
    .map(([key, nodes]): Group => {
      const [{ area, type }] = nodes as [Node];
      return { key, area, nodes, name: area?.name ?? t(key === "no_area" ? key : `all_${type}`) };
    })
    .sort((a, b) => level(a) - level(b) || byName(a, b));
}

/** "Kitchen light" is just "Light" in the kitchen, as on Home Assistant's own area pages. */
export function nameInRoom({ name, area, moment }: Node): string {
  const prefix = `${area?.name ?? ""} `.toLowerCase();
  const rest = area && name.toLowerCase().startsWith(prefix) ? name.slice(prefix.length) : "";
  return moment ?? (/^\p{L}/u.test(rest) ? rest.charAt(0).toUpperCase() + rest.slice(1) : name);
}
