/** The filters above the picture, and the legend below it. */

import { css, html, nothing, type TemplateResult } from "lit";

import type { HomeAssistant } from "../shared/hass";
import { CHOICES, type Filter } from "./filter";
import { byName, domainOf, ORIGINS, type Graph, type Node } from "./model";
import { stroke } from "./rows";
import type { Words } from "./strings";

export const MOODS = ["relax", "focus", "active", "sleep", "away"] as const;
export const TIMES = ["morning", "day", "evening", "night", "weekday", "weekend"] as const;
const LISTED_TYPES = [
  "automation",
  "device",
  "document",
  "user",
  "tag",
  "cap",
  "mood",
  "time",
  "zone",
] as const;

type Choice = Pick<Node, "key" | "name">;
type Change = (changes: Partial<Filter>) => void;

/** Each filter's choices, in groups. */
function choices(hass: HomeAssistant, graph: Graph, t: Words): Record<(typeof CHOICES)[number], Choice[][]> {
  const domains = [...new Set(graph.ofType("entity").map(domainOf))].map((domain = "") => ({
    key: `domain:${domain}`,
    name: hass.localize(`component.${domain}.entity_component._.name`) || domain,
  }));
  const types = LISTED_TYPES.filter((type) => graph.ofType(type).length);
  const named = (type: string, ids: readonly string[]) =>
    ids.flatMap((id) => (graph.find(`${type}:${id}`) as Node | undefined) ?? []);
  return {
    type: [
      domains.sort(byName),
      (["pattern", ...types] as const).map((key) => ({ key, name: t(`all_${key}`) })),
    ].reverse(),
    zone: [graph.ofType("zone"), graph.ofType("area")],
    mood: [named("mood", MOODS)],
    time: [named("time", TIMES)],
  };
}

export function filterFields(
  hass: HomeAssistant,
  graph: Graph,
  filter: Filter,
  change: Change,
  t: Words,
): TemplateResult[] {
  const all = choices(hass, graph, t);
  return CHOICES.map((name) => {
    const option = ({ key, name: label }: Choice) =>
      html`<option value=${key} .selected=${key === filter[name]}>${label}</option>`;
    const choose = (event: Event) => change({ [name]: (event.target as HTMLSelectElement).value });
    return html`<select
      class="field ${filter[name] ? "set" : ""}"
      aria-label=${t(`filter_${name}`)}
      @change=${choose}
    >
      ${option({ key: "", name: t(`any_${name}`) })}
      ${all[name].map((group) =>
        group.length
          ? html`<hr />
              ${group.map(option)}`
          : nothing,
      )}
    </select>`;
  });
}

/** Each entry hides or shows the links of its kind. */
export function legend({ hiddenOrigins }: Filter, change: Change, t: Words): TemplateResult {
  return html`<div class="legend" role="group" aria-label=${t("legend")}>
    ${ORIGINS.map((origin) => {
      const others = hiddenOrigins.filter((other) => other !== origin);
      const isShown = others.length === hiddenOrigins.length;
      const toggle = () => change({ hiddenOrigins: isShown ? [...others, origin] : others });
      return html`<button
        type="button"
        class="small"
        aria-pressed=${isShown}
        title=${t(`${origin}_hint`)}
        @click=${toggle}
      >
        ${stroke(origin)}${t(origin)}
      </button>`;
    })}
  </div>`;
}

export const controlStyles = css`
  select.field {
    flex: 1 1 130px;
    width: 0;
    padding-inline-end: 28px;
    cursor: pointer;
  }
  select.set {
    border-color: var(--primary-color);
    color: var(--copilot-accent-text);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
  }
  .legend button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 32px;
    border-radius: 4px;
    font-size: var(--ha-font-size-s, 12px);
    color: var(--secondary-text-color);
  }
  .legend [aria-pressed="false"] {
    text-decoration: line-through;
    opacity: 0.6;
  }
`;
