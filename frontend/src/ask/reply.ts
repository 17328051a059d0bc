/** What the card says to one question: the work as it goes, then the answer and what it rests on. */

import { mdiCheck, mdiCreation, mdiHelp, mdiInformationVariant } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";

import { commonStrings } from "../shared/common-strings";
import { button, fold, icon, link } from "../shared/controls";
import { entityChips } from "../shared/entry";
import type { HomeAssistant } from "../shared/hass";
import { quotation } from "../shared/passage";
import { notice, problemNotice } from "../shared/states";
import { languageOf, type Language } from "../shared/strings";
import { suggestionPath } from "../shared/suggestion";
import "./chart";
import type { Turn } from "./conversation";
import { suggestionOf, type Answer, type Hypothesis } from "./model";
import { strings } from "./strings";

const BADGES: Record<Answer["status"], [icon: string, tone: string]> = {
  answered: [mdiCreation, ""],
  clarify: [mdiHelp, "warning"],
  no_data: ["mdi:database-off-outline", "quiet"],
  out_of_scope: [mdiInformationVariant, "quiet"],
};

function understanding(language: Language, hypothesis: Hypothesis, steps: string[]): TemplateResult {
  const t = strings(language);
  const rows = [
    [t("question"), [hypothesis.primary_intent]],
    [t("assumptions"), hypothesis.assumptions],
    [t("gaps"), hypothesis.information_gaps.map((gap) => gap.description)],
    [t("steps"), steps],
  ] as const;
  return fold(
    html`<span
      >${t("understood")}
      <span class="confidence ${hypothesis.confidence}">${t(hypothesis.confidence)}</span></span
    >`,
    html`<dl class="small">
      ${rows.map(([name, lines]) =>
        lines.length
          ? html`<dt class="secondary">${name}</dt>
              <dd>${lines.map((line) => html`<p>${line}</p>`)}</dd>`
          : nothing,
      )}
    </dl>`,
  );
}

function sources(hass: HomeAssistant, { answer, results, sources }: Answer): unknown {
  const language = languageOf(hass.language);
  const entities = entityChips(hass, [
    ...results.map((result) => result.entity_id),
    ...sources.map((source) => source.id),
  ]);
  const details = results.filter((result) => result.file ?? result.description !== answer);
  const count = details.length || entities.length;
  if (!count) return nothing;
  return fold(
    strings(language)("sources", { count }),
    html`<div class="stack sources">
      ${details.map(({ file, text, ...result }) =>
        file && text
          ? quotation(language, { ...result, file, text })
          : html`<p class="small">${result.description}</p>`,
      )}
      ${entities.length ? html`<div class="wrap">${entities}</div>` : nothing}
    </div>`,
  );
}

/** A wish is decided on in the inbox, where its replay and its warnings are. */
function wayToSuggestion(hass: HomeAssistant, answer: Answer): unknown {
  const suggestion = suggestionOf(answer);
  if (!suggestion) return nothing;
  const t = strings(languageOf(hass.language));
  const label = suggestion.automation_entity_id
    ? "see_automation"
    : hass.user?.is_admin
      ? "review"
      : "see_suggestion";
  return html`<div class="to-suggestion">${link(t(label), suggestionPath(suggestion.id), "filled")}</div>`;
}

function work(language: Language, steps: string[]): TemplateResult {
  return html`<ol class="steps secondary" aria-hidden="true">
    ${steps.slice(0, -1).map((step) => html`<li class="row">${icon(mdiCheck)}${step}</li>`)}
    <li class="row"><span class="spinner"></span>${steps.at(-1) ?? strings(language)("working")}</li>
  </ol>`;
}

/** `ask` is given for the latest turn only, as older choices have lost their meaning. */
export function reply(
  hass: HomeAssistant,
  turn: Turn,
  isRunning: boolean,
  ask?: (question: string) => void,
): TemplateResult {
  const language = languageOf(hass.language);
  const { answer, hypothesis, problem, steps } = turn;
  const [symbol, tone] = BADGES[answer?.status ?? "answered"];
  let body;
  if (answer) {
    const doubts = [...answer.warnings, ...(answer.validation.passed ? [] : answer.validation.problems)];
    body = html`<p class="answer">${answer.answer}</p>
      ${
        ask && answer.choices.length
          ? html`<div class="wrap choices">
              ${answer.choices.map((choice) => button(choice, () => ask(choice), { look: "filled" }))}
            </div>`
          : nothing
      }
      ${wayToSuggestion(hass, answer)}
      ${answer.chart ? html`<home-copilot-chart .hass=${hass} .chart=${answer.chart}></home-copilot-chart>` : nothing}
      ${doubts.map((doubt) => notice("warning", doubt))}`;
  } else if (isRunning) {
    body = work(language, steps);
  } else {
    body = html`${problem ? problemNotice(language, problem) : html`<p class="answer secondary">${strings(language)("stopped")}</p>`}
    ${ask ? html`<div>${button(commonStrings(language)("retry"), () => ask(turn.question), { look: "filled" })}</div>` : nothing}`;
  }
  return html`<div class="reply">
    <span class="badge ${tone}">${icon(symbol)}</span>
    <div class="grow">
      <div class="stack">${body}</div>
      <div class="folds">
        ${hypothesis ? understanding(language, hypothesis, isRunning ? [] : steps) : nothing}
        ${answer ? sources(hass, answer) : nothing}
      </div>
    </div>
  </div>`;
}

export const replyStyles = css`
  .reply {
    display: flex;
    gap: 12px;
  }
  .reply > .badge {
    width: 32px;
    height: 32px;
  }
  .reply > .badge .icon,
  .steps .icon {
    width: 18px;
    height: 18px;
  }
  .answer {
    padding-top: 4px;
    font-size: var(--ha-font-size-l, 16px);
    line-height: 1.5;
    white-space: pre-line;
  }
  .choices .button {
    overflow-wrap: anywhere;
  }
  .steps {
    padding-top: 4px;
  }
  .folds {
    display: flex;
    flex-wrap: wrap;
    column-gap: 16px;
    margin-top: 4px;
    font-size: var(--ha-font-size-s, 12px);
  }
  .folds > [open] {
    width: 100%;
  }
  .confidence {
    margin-inline-start: 2px;
    padding: 2px 8px;
    border-radius: 10px;
    color: var(--primary-text-color);
    white-space: nowrap;
    background: color-mix(in srgb, var(--warning-color) 22%, transparent);
  }
  .confidence.high {
    background: color-mix(in srgb, var(--success-color) 22%, transparent);
  }
  .confidence.unknown {
    background: var(--copilot-tint);
  }
  dl,
  .sources {
    padding: 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--copilot-tint) 70%, transparent);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 12px;
  }
  .sources {
    gap: 8px;
  }
`;
