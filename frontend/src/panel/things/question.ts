import { mdiHelp } from "@mdi/js";
import { html, nothing } from "lit";

import { button, icon } from "../../shared/controls";
import type { Corrector } from "./corrector";
import { pathOf, type Thing } from "./model";
import { strings } from "./strings";

/** Asks whether a thing is what it seems. `subject` is for a list, where it must say which one is meant. */
export function question(corrector: Corrector, thing: Thing, { subject = false } = {}): unknown {
  const { guess } = thing;
  if (!guess) return nothing;
  const t = strings(corrector.language);
  const named = html`<a href=${pathOf(thing.id)}>${thing.name}</a>${thing.area ? ` · ${thing.area}` : ""}`;
  return html`<div class="question wrap" role="group" aria-label="${thing.name}: ${guess.question}">
    <span class="badge warning">${icon(mdiHelp)}</span>
    <div class="grow">
      <h3>${guess.question}</h3>
      ${subject ? html`<p>${named}</p>` : nothing}
      <p class="small secondary">${guess.reason} ${corrector.isAllowed ? "" : t("admin_answers")}</p>
    </div>
    <div class="wrap" ?hidden=${!corrector.isAllowed}>
      ${button(t("yes"), () => corrector.say(thing, { kind: guess.kind }), { look: "filled" })}
      ${button(t("no"), () => corrector.say(thing, { dismissed: true }))}
      ${button(t("something_else"), () => corrector.edit(thing))}
    </div>
  </div>`;
}
