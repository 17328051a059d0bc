import type { CardConfig, Option } from "../shared/card";
import type { HomeAssistant } from "../shared/hass";
import { findPlace, loadZones, nameWithKind, placesOf } from "../shared/places";
import { pageLanguage } from "../shared/strings";
import { MOODS, TIMES } from "./controls";
import { NO_FILTER, type Filter } from "./filter";
import type { Graph } from "./model";
import type { Words } from "./strings";

const VIEWS = ["graph", "list"] as const;
export const DEFAULT_HABITS = 20;
const MOST_HABITS = 100;

export interface GraphConfig extends CardConfig {
  view?: (typeof VIEWS)[number];
  /** A place's key, as the editor stores it, or its id or name. YAML reads a floor called 1 as a number. */
  zone?: string | number;
  mood?: string;
  time?: string;
  max_habits?: number;
}

const ALLOWED = { view: VIEWS, mood: MOODS, time: TIMES };

export function checkConfig(config: GraphConfig, t: Words): void {
  for (const name of ["view", "mood", "time"] as const) {
    const allowed: readonly unknown[] = ALLOWED[name];
    if (config[name] && !allowed.includes(config[name])) {
      throw new Error(t("bad_choice", { name, choices: allowed.join(", ") }));
    }
  }
  const count = config.max_habits ?? DEFAULT_HABITS;
  if (!Number.isInteger(count) || count < 0 || count > MOST_HABITS)
    throw new Error(t("bad_count", { most: MOST_HABITS }));
}

/** The filter that the card opens with. Its zone is empty if the graph does not have the one that is named. */
export function startingFilter({ zone, mood, time }: GraphConfig, graph: Graph): Filter {
  return {
    ...NO_FILTER,
    zone: findPlace(graph.places, String(zone ?? "").trim())?.key ?? "",
    mood: mood ? `mood:${mood}` : "",
    time: time ? `time:${time}` : "",
  };
}

async function placeSelector(hass: HomeAssistant): Promise<object> {
  const options = placesOf(await loadZones(hass)).map((place) => ({
    value: place.key,
    label: nameWithKind(pageLanguage(), place),
  }));
  return { select: { mode: "dropdown", options } };
}

export function editorOptions(t: Words): Option[] {
  const select = (name: keyof typeof ALLOWED) => ({
    select: {
      mode: "dropdown",
      options: ALLOWED[name].map((value) => ({ value, label: t(`option_${value}`) })),
    },
  });
  return [
    { name: "view", label: t("opens_as"), selector: select("view"), default: "graph" },
    {
      name: "zone",
      label: t("filter_zone"),
      helper: t("zone_helper"),
      selector: { text: {} },
      loadSelector: placeSelector,
    },
    { name: "mood", label: t("filter_mood"), selector: select("mood") },
    { name: "time", label: t("filter_time"), selector: select("time") },
    {
      name: "max_habits",
      label: t("max_habits"),
      selector: { number: { min: 0, max: MOST_HABITS, mode: "box" } },
      default: DEFAULT_HABITS,
    },
  ];
}
