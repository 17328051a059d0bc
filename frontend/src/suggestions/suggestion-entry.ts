import { mdiBellOutline, mdiCheck, mdiLightbulbOnOutline, mdiPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";

import { editorPath } from "../shared/automations";
import { button, fold, icon, link } from "../shared/controls";
import { entityChips, entityIcon, entry } from "../shared/entry";
import { Formats } from "../shared/formats";
import type { HomeAssistant } from "../shared/hass";
import { replayPath } from "../shared/replay";
import { notice } from "../shared/states";
import { languageOf } from "../shared/strings";
import "../shared/timeline";
import "../shared/week-hours";
import { isLearned, isUnproven, type Decision, type Suggestion } from "./model";
import { strings } from "./strings";

export interface SuggestionActions {
  decide: (status: Exclude<Decision, "accepted">) => unknown;
  create: () => unknown;
  remove: () => unknown;
}

function symbol(hass: HomeAssistant, { status, action }: Suggestion): TemplateResult {
  if (status === "accepted") return icon(mdiCheck);
  return action.entity_id ? entityIcon(hass, action, mdiLightbulbOnOutline) : icon(mdiBellOutline);
}

function facts(hass: HomeAssistant, suggestion: Suggestion): TemplateResult {
  const t = strings(languageOf(hass.language));
  const { kind, status, until, trial, replay, saved_per_week, days_needed, warnings } = suggestion;
  const saved = Math.round(saved_per_week ?? 0);
  const told = [
    status === "accepted" && t("state_accepted"),
    until &&
      (status === "trial" || status === "snoozed") &&
      t(`state_${status}`, { date: new Formats(hass).date(until) }),
    status === "open" && trial?.finished && t("state_tried"),
    replay?.runs &&
      (isLearned(suggestion)
        ? t("matched", { hits: replay.hits, runs: replay.runs })
        : t("would_run", { count: replay.runs })),
    isUnproven(suggestion) && t("days_needed", { count: days_needed ?? 0 }),
    saved > 0 && !isUnproven(suggestion) && t("saves", { count: saved }),
    status !== "accepted" && warnings.length > 0 && t("warnings", { count: warnings.length }),
  ];
  const label =
    kind === "wish" || kind === "saving" ? html`<span class="kind ${kind}">${t(kind)}</span> ` : nothing;
  return html`${label}${told.filter(Boolean).join(" · ")}`;
}

function timeline(hass: HomeAssistant, suggestion: Suggestion, kind: "replay" | "trial"): unknown {
  const replay = suggestion[kind];
  if (!replay?.examples.length) return nothing;
  const t = strings(languageOf(hass.language));
  const count = replay.examples.length;
  const isWhole = count === replay.runs;
  const heading = isWhole ? t(kind) : t("latest", { heading: t(kind), count });
  const lanes = isLearned(suggestion) ? { followed: t("hit"), alone: t("miss") } : { followed: t("run") };
  return html`<home-copilot-timeline
    .hass=${hass}
    .examples=${replay.examples}
    .period=${isWhole ? replay : undefined}
    .lanes=${{ heading, ...lanes }}
  ></home-copilot-timeline>`;
}

function evidence(hass: HomeAssistant, suggestion: Suggestion): unknown {
  const runs = timeline(hass, suggestion, "replay");
  if (!isLearned(suggestion)) return runs;
  return html`<div class="evidence">
    <home-copilot-week-hours
      .hass=${hass}
      .counts=${suggestion.evidence.week_hours}
    ></home-copilot-week-hours>
    ${runs}
  </div>`;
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
  const trial =
    status === "open"
      ? button(t("try"), () => decide("trial"))
      : button(t("end_trial"), () => decide("open"));
  const dismiss = button(t("dismiss"), () => decide("dismissed"));
  if (isUnproven(suggestion)) return [trial, dismiss];
  return [
    button(t("create"), create, { look: "accent", icon: mdiPlus }),
    trial,
    button(t("snooze"), () => decide("snoozed")),
    dismiss,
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
  const { id, reason, replay, trial, status } = suggestion;
  const isCreated = status === "accepted";
  const isDue = status === "trial" || (status === "open" && !isUnproven(suggestion));
  const entities = entityChips(hass, suggestion.entity_ids);
  return entry({
    id,
    symbol: symbol(hass, suggestion),
    tone: isCreated ? "success" : isDue ? undefined : "quiet",
    title: suggestion.title,
    facts: facts(hass, suggestion),
    open,
    body: html`${reason ? html`<p class="reason">${reason}</p>` : nothing}
    ${replay ? html`<p class="secondary">${replay.description}</p>` : nothing} ${evidence(hass, suggestion)}
    ${trial ? [notice("info", trial.description), timeline(hass, suggestion, "trial")] : nothing}
    ${isCreated ? nothing : suggestion.warnings.map(({ message }) => notice("warning", message))}
    ${entities.length ? html`<div class="wrap">${entities}</div>` : nothing}
    ${fold(t("yaml"), html`<pre tabindex="0">${suggestion.automation_yaml}</pre>`)}
    ${actions ? html`<div class="wrap actions">${buttons(hass, suggestion, actions)}</div>` : nothing}`,
  });
}
