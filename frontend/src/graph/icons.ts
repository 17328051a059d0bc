/** The outlines of Home Assistant's icons, for a canvas. */

import {
  mdiAccount,
  mdiClockOutline,
  mdiDevices,
  mdiDotsHorizontal,
  mdiEmoticonOutline,
  mdiFileDocumentOutline,
  mdiLabelOutline,
  mdiLayersOutline,
  mdiRobot,
  mdiShapeOutline,
  mdiTextureBox,
  mdiTuneVariant,
} from "@mdi/js";

import type { HomeAssistant } from "../shared/hass";
import { entityIdOf, type Node, type NodeType } from "./model";

const POLL_MILLISECONDS = 40;
const MOST_POLLS = 250;

export const TYPE_ICONS: Record<NodeType, string> = {
  entity: mdiShapeOutline,
  automation: mdiRobot,
  pattern: mdiClockOutline,
  device: mdiDevices,
  area: mdiTextureBox,
  zone: mdiLayersOutline,
  mood: mdiEmoticonOutline,
  time: mdiClockOutline,
  cap: mdiTuneVariant,
  tag: mdiLabelOutline,
  user: mdiAccount,
  document: mdiFileDocumentOutline,
};
const NAMED_ICONS: Record<string, string | undefined> = {
  sunrise: "weather-sunset-up",
  sunset: "weather-sunset-down",
  "mood:relax": "sofa-single-outline",
  "mood:focus": "bullseye",
  "mood:active": "run",
  "mood:sleep": "sleep",
  "mood:away": "home-export-outline",
  "time:morning": "weather-sunset-up",
  "time:day": "weather-sunny",
  "time:evening": "weather-sunset-down",
  "time:night": "weather-night",
  "time:weekday": "calendar-week",
  "time:weekend": "calendar-weekend",
};

/** An icon by name, where a node has one. Entities have theirs through their state. */
export function iconName(hass: HomeAssistant, node: Node): string | undefined {
  const named = NAMED_ICONS[node.sun ?? node.key];
  return named
    ? `mdi:${named}`
    : ((node.type === "area" ? hass.areas[node.id]?.icon : undefined) ?? undefined);
}

function outlineIn(element: Element): string | undefined {
  const inner = element.shadowRoot?.querySelector("ha-icon, ha-svg-icon, path");
  return inner ? (inner.getAttribute("d") ?? outlineIn(inner)) : undefined;
}

/** Lets Home Assistant's own elements choose and load each icon, and reads the outline that they draw. */
export class Icons {
  private readonly outlines = new Map<string, Path2D | undefined>();

  /** The elements are put into `workshop`, as they need Home Assistant's page around them. */
  constructor(
    private readonly workshop: Element,
    private readonly onLoaded: () => void,
  ) {}

  /** Until the real one is there, and if it never comes, the icon of the node's type stands in. */
  of(hass: HomeAssistant, node: Node | undefined): Path2D {
    return (node && this.real(hass, node)) ?? this.path(node ? TYPE_ICONS[node.type] : mdiDotsHorizontal);
  }

  path(outline: string): Path2D {
    const path = this.outlines.get(outline) ?? new Path2D(outline);
    this.outlines.set(outline, path);
    return path;
  }

  private real(hass: HomeAssistant, node: Node): Path2D | undefined {
    const name = iconName(hass, node);
    if (name) return this.load(name, "ha-icon", { icon: name });
    const stateObj = hass.states[entityIdOf(node) ?? ""];
    if (!stateObj) return undefined;
    const { entity_id: id, state, attributes } = stateObj;
    const { icon, platform, translation_key: key } = hass.entities[id] ?? {};
    const kind = [
      id.split(".")[0],
      attributes.device_class,
      icon ?? attributes.icon,
      key && platform,
      key,
    ].join();
    const level = attributes.device_class === "battery" ? Math.round(parseFloat(state) / 10) : "";
    const shown = /\d/.test(state) ? level : state;
    // A change of state keeps the old icon until the new one has loaded.
    const path =
      this.load(`${kind},${shown}`, "ha-state-icon", { hass, stateObj }) ?? this.outlines.get(kind);
    this.outlines.set(kind, path);
    return path;
  }

  private load(key: string, tag: string, properties: object): Path2D | undefined {
    if (!this.outlines.has(key)) {
      this.outlines.set(key, undefined);
      void this.watch(key, Object.assign(document.createElement(tag), properties));
    }
    return this.outlines.get(key);
  }

  private async watch(key: string, element: Element): Promise<void> {
    this.workshop.append(element);
    for (let poll = 0; poll < MOST_POLLS && !this.outlines.get(key); poll++) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      const outline = outlineIn(element);
      if (outline) this.outlines.set(key, this.path(outline));
    }
    element.remove();
    if (this.outlines.get(key)) this.onLoaded();
  }
}
