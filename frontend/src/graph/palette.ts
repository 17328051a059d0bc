/** A canvas cannot use CSS variables, so this reads the theme's. Make a new one when the theme changes. */

import type { EntityState } from "../shared/hass";
import type { Origin } from "./model";

const RESTING_STATES = new Set([
  "off",
  "closed",
  "idle",
  "standby",
  "locked",
  "docked",
  "disarmed",
  "not_home",
  "unknown",
  "below_horizon",
]);

/** How a link of each origin is drawn. They differ in more than colour. */
export const STROKES: Record<Origin, { width: number; dash: number[] }> = {
  learned: { width: 2.75, dash: [] },
  inferred: { width: 2, dash: [5, 4] },
  explicit: { width: 1.25, dash: [] },
};

export class Palette {
  readonly font: string;

  private readonly style: CSSStyleDeclaration;
  private readonly colours = new Map<string, string>();

  constructor(element: Element) {
    this.style = getComputedStyle(element);
    this.font = this.style.fontFamily;
  }

  /** The value of the first of these variables that the theme defines. */
  colour(...names: string[]): string {
    const key = names.join();
    const colour =
      this.colours.get(key) ??
      names.map((name) => this.style.getPropertyValue(`--${name}`)).find(Boolean) ??
      "gray";
    this.colours.set(key, colour);
    return colour;
  }

  /** As Home Assistant colours an entity's icon. */
  ofState({ entity_id: id, state, attributes }: EntityState): string {
    const domain = id.split(".")[0] ?? "";
    if (state === "unavailable") return this.colour("state-unavailable-color");
    if (RESTING_STATES.has(state) || /\d/.test(state)) return this.colour("copilot-resting");
    return this.colour(
      `state-${domain}-${attributes.device_class ?? ""}-${state}-color`,
      `state-${domain}-${state}-color`,
      `state-${domain}-active-color`,
      state === "on" ? "state-active-color" : "copilot-resting",
    );
  }
}
