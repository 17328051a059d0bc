import { mdiCheck, mdiLightbulbOnOutline, mdiPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";

import { editorPath } from "../shared/automations";
import { button, fold, icon, link } from "../shared/controls";
import { entityIcon, entry } from "../shared/entry";
import { Formats } from "../shared/formats";
import type { HomeAssistant } from "../shared/hass";
import { replayPath } from "../shared/replay";
import { notice } from "../shared/states";
import { languageOf } from "../shared/strings";
import "../shared/timeline";
import "../shared/week-hours";
import type { Decision, Replay, Suggestion } from "./model";
import { strings } from "./strings";

export interface SuggestionActions {
  decide: (status: Exclude<Decision, "accepted">) => unknown;
  create: () => unknown;
  remove: () => unknown;
}

function facts(
  hass: HomeAssistant,
  { status, until, trial, replay, saved_per_week, warnings }: Suggestion,
): string {
  const t = strings(languageOf(hass.language));
  const saved = Math.round(saved_per_week ?? 0);
  return [
    status === "accepted" && t("state_accepted"),
    until &&
      (status === "trial" || status === "snoozed") &&
      t(`state_${status}`, { date: new Formats(hass).date(until) }),
    status === "open" && trial?.finished && t("state_tried"),
    replay && t("matched", { hits: replay.hits, runs: replay.runs }),
    saved > 0 && t("saves", { count: saved }),
    status !== "accepted" && warnings.length > 0 && t("warnings", { count: warnings.length }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function timeline(hass: HomeAssistant, kind: "replay" | "trial", replay: Replay | null): unknown {
  if (!replay?.examples.length) return nothing;
  const t = strings(languageOf(hass.language));
  const count = replay.examples.length;
  const isWhole = count === replay.runs;
  const heading = isWhole ? t(kind) : t("latest", { heading: t(kind), count });
  return html`<home-copilot-timeline
    .hass=${hass}
    .examples=${replay.examples}
    .period=${isWhole ? replay : undefined}
    .lanes=${{ heading, followed: t("hit"), alone: t("miss") }}
  ></home-copilot-timeline>`;
}

function buttons(
  hass: HomeAssistant,
  suggestion: Suggestion,
  { decide, create, remove }: SuggestionActions,
): unknown[] {
  const t = strings(languageOf(hass.language));
  const { status, automation_entity_id: automation } = suggestion;
  if (automation) {
    const editor = editorPath(hass, automation);
    const replay = link(t("open_replay"), replayPath(automation));
    return editor ? [link(t("edit"), editor, "filled"), replay, button(t("delete"), remove)] : [replay];
  }
  if (status !== "open" && status !== "trial")
    return [button(t("reopen"), () => decide("open"), { look: "filled" })];
  return [
    button(t("create"), create, { look: "accent", icon: mdiPlus }),
    status === "open"
      ? button(t("try"), () => decide("trial"))
      : button(t("end_trial"), () => decide("open")),
    button(t("snooze"), () => decide("snoozed")),
    button(t("dismiss"), () => decide("dismissed")),
  ];
}

/** Without `actions`, it is only to be read. */
export function suggestionEntry(
  hass: HomeAssistant,
  suggestion: Suggestion,
  open: boolean,
  actions?: SuggestionActions,
): TemplateResult {
  const t = strings(languageOf(hass.language));
  const { action, replay, trial, status } = suggestion;
  const isCreated = status === "accepted";
  return entry({
    symbol: isCreated ? icon(mdiCheck) : entityIcon(hass, action, mdiLightbulbOnOutline),
    tone: isCreated ? "success" : status === "open" || status === "trial" ? undefined : "quiet",
    title: suggestion.title,
    facts: facts(hass, suggestion),
    open,
    body: html`${replay ? html`<p class="secondary">${replay.description}</p>` : nothing}
      <div class="evidence">
        <home-copilot-week-hours
          .hass=${hass}
          .counts=${suggestion.evidence.week_hours}
        ></home-copilot-week-hours>
        ${timeline(hass, "replay", replay)}
      </div>
      ${trial ? [notice("info", trial.description), timeline(hass, "trial", trial)] : nothing}
      ${isCreated ? nothing : suggestion.warnings.map(({ message }) => notice("warning", message))}
      ${fold(t("yaml"), html`<pre tabindex="0">${suggestion.automation_yaml}</pre>`)}
      ${actions ? html`<div class="wrap actions">${buttons(hass, suggestion, actions)}</div>` : nothing}`,
  });
}
