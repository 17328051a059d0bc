/** The filters above the picture, and the legend below it. */

import { css, html, type TemplateResult } from "lit";

import { options, type Choice, type ChoiceGroup } from "../shared/controls";
import type { HomeAssistant } from "../shared/hass";
import { placeChoices } from "../shared/places";
import { languageOf } from "../shared/strings";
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

type Change = (changes: Partial<Filter>) => void;

function asChoice({ key, name }: Pick<Node, "key" | "name">): Choice {
  return [key, name];
}

/** What is chosen stays on offer when the last of its kind has gone, or the filter would seem not to be set. */
function typeChoices(hass: HomeAssistant, graph: Graph, chosen: string, t: Words): (Choice | ChoiceGroup)[] {
  const present = graph.ofType("entity").map(domainOf);
  const domains = [...new Set([...present, ...chosen.split("domain:").slice(1)])].map((domain = "") => ({
    key: `domain:${domain}`,
    name: hass.localize(`component.${domain}.entity_component._.name`) || domain,
  }));
  const types = LISTED_TYPES.filter((type) => type === chosen || graph.ofType(type).length);
  return [
    ...(["pattern", ...types] as const).map((key): Choice => [key, t(`all_${key}`)]),
    { heading: t("all_entity"), choices: domains.sort(byName).map(asChoice) },
  ];
}

export function filterFields(
  hass: HomeAssistant,
  graph: Graph,
  filter: Filter,
  change: Change,
  t: Words,
): TemplateResult[] {
  const named = (type: string, ids: readonly string[]) =>
    ids.flatMap((id) => (graph.find(`${type}:${id}`) as Node | undefined) ?? []).map(asChoice);
  const choices = {
    type: typeChoices(hass, graph, filter.type, t),
    zone: placeChoices(languageOf(hass.language), graph.places),
    mood: named("mood", MOODS),
    time: named("time", TIMES),
  };
  return CHOICES.map((name) => {
    const choose = (event: Event) => change({ [name]: (event.target as HTMLSelectElement).value });
    return html`<select
      class="field ${filter[name] ? "set" : ""}"
      aria-label=${t(`filter_${name}`)}
      @change=${choose}
    >
      ${options([["", t(`any_${name}`)], ...choices[name]], filter[name])}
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
