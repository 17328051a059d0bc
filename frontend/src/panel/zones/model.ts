import { call } from "../../shared/api";
import type { CopilotElement } from "../../shared/element";
import { Remote } from "../../shared/remote";

export interface Zone {
  zone_id: string;
  name: string;
  kind: "floor" | "custom";
  areas: string[];
}

export interface Zones {
  zones: Zone[];
  areas: { area_id: string; name: string }[];
}

export function remoteZones(host: CopilotElement): Remote<Zones> {
  return new Remote(host, {
    load: () => call<Zones>(host.hass, "list_zones"),
    follows: ["graph_nodes", "graph_edges"],
  });
}
