/** Each trigger of a replay, with what came of it. */

import { mdiAlertCircleOutline, mdiCancel, mdiHelpCircleOutline, mdiPlay } from "@mdi/js";
import type { TemplateResult } from "lit";

import { icon } from "../../shared/controls";
import { Formats } from "../../shared/formats";
import { entityName, type HomeAssistant } from "../../shared/hass";
import type { Lack, Run, Skip, Stop, Trigger } from "../../shared/replay";
import { languageOf } from "../../shared/strings";
import { listItem } from "../page";
import { strings } from "./strings";

const MOST_ACTIONS = 4;
const LONGEST_DATA = 80;
const SYMBOLS: Partial<Record<Run["outcome"], string>> = {
  error: mdiAlertCircleOutline,
  not_replayed: mdiHelpCircleOutline,
};

export function triggerItem(hass: HomeAssistant, each: Run | Skip): TemplateResult {
  const t = strings(languageOf(hass.language));
  const heading = `${new Formats(hass).dateTime(each.at)} · ${triggerText(hass, each.trigger)}`;
  const stop = each.condition && t("stopped_by", { condition: stopText(hass, each.condition) });
  if ("reason" in each) return listItem(icon(mdiCancel), heading, [stop ?? t(each.reason)]);
  const { actions, outcome, error } = each;
  return listItem(icon(SYMBOLS[outcome] ?? mdiPlay), heading, [
    ...actions.slice(0, MOST_ACTIONS).map((action) => actionText(hass, action, each.at)),
    actions.length > MOST_ACTIONS && t("more_actions", { count: actions.length - MOST_ACTIONS }),
    error ?? stop ?? (outcome === "finished" ? !actions.length && t("no_action") : t(outcome)),
  ]);
}

/** One line for each thing that was lacking, however often. */
export function lackLines(hass: HomeAssistant, lacks: Lack[]): string[] {
  const t = strings(languageOf(hass.language));
  const formats = new Formats(hass);
  const times = new Map<string, string[]>();
  for (const { reason, entity_id, name, start, end } of lacks) {
    const text = t(`lack_${reason}`, { entity: entityName(hass, entity_id ?? ""), name: name ?? "" });
    times.set(text, [...(times.get(text) ?? []), `${formats.dateTime(start)} – ${formats.dateTime(end)}`]);
  }
  return [...times].map(([text, [first = "", ...rest]]) => {
    const more = rest.length ? `, ${t("more_times", { count: rest.length })}` : "";
    return `${text} (${first}${more})`;
  });
}

function triggerText(hass: HomeAssistant, { entity_id, description, platform }: Trigger): string {
  const t = strings(languageOf(hass.language));
  if (platform === "time" || platform === "time_pattern") return t("trigger_time");
  if (platform === "sun") return t("trigger_sun");
  return entity_id ? entityName(hass, entity_id) : (description ?? platform ?? "");
}

function stopText(hass: HomeAssistant, { kind, alias, entity_id, attribute, value }: Stop): string {
  const t = strings(languageOf(hass.language));
  if (!entity_id || value === null) {
    const isKnown = kind === "time" || kind === "sun" || kind === "template";
    return alias ?? (isKnown ? t(`condition_${kind}`) : entity_id ? entityName(hass, entity_id) : kind);
  }
  const [entity, text] = [hass.states[entity_id], plain(value)];
  return t("was", {
    name: entityName(hass, entity_id) + (attribute ? ` (${attribute})` : ""),
    value: entity && !attribute ? hass.formatEntityState(entity, text) : text,
  });
}

function actionText(
  hass: HomeAssistant,
  { at, action, entity_ids, data }: Run["actions"][number],
  began: string,
) {
  const t = strings(languageOf(hass.language));
  const [domain = "", service = ""] = action.split(".");
  const name = hass.localize(`component.${domain}.services.${service}.name`) || action;
  const targets = entity_ids.map((each) => entityName(hass, each)).join(", ");
  const fields = Object.entries(data)
    .map(([key, value]) => `${key}: ${plain(value)}`)
    .join(", ");
  const shown = fields.length > LONGEST_DATA ? `${fields.slice(0, LONGEST_DATA)}…` : fields;
  const text = [targets ? `${name}: ${targets}` : name, shown && `(${shown})`].filter(Boolean).join(" ");
  const seconds = Math.round((Date.parse(at) - Date.parse(began)) / 1000);
  return seconds ? t("after", { length: new Formats(hass).duration(seconds), action: text }) : text;
}

function plain(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
