import { mdiSchoolOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { call } from "../shared/api";
import { fold, icon, meter } from "../shared/controls";
import { CopilotElement, element } from "../shared/element";
import { entry, entryStyles } from "../shared/entry";
import { Remote } from "../shared/remote";
import { statusFeed } from "../shared/status";
import { sharedStyles } from "../shared/styles";
import type { Overview } from "./overview";
import { strings } from "./strings";

/** Until there are habits, says what has been seen and what is missing. After that it draws nothing. */
@element("home-copilot-learning")
export class LearningBanner extends CopilotElement {
  @property({ type: Boolean }) open = false;

  private readonly overview: Remote<Overview> = new Remote(this, {
    load: () => call(this.hass, "overview", this.locale),
    inputs: () => statusFeed.condition?.backfill_percent,
  });

  protected override render() {
    const learning = this.overview.value?.learning;
    if (!learning || learning.state === "ready") return nothing;
    const t = strings(this.language);
    const { days_observed: seen, days_needed: needed, missing, watching } = learning;
    const backfill = statusFeed.condition?.backfill_percent;
    const wanted = Math.round(seen + needed);
    const [progress, share] =
      typeof backfill === "number"
        ? [t("backfill", { share: this.formats.percent(backfill / 100) }), backfill / 100]
        : [needed > 0 && t("days", { seen: Math.round(seen), wanted }), seen / wanted];
    const list = (lines: string[]) =>
      html`<ul>
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>`;
    return html`<ha-card>
      ${entry({
        symbol: icon(mdiSchoolOutline),
        title: t(learning.state),
        facts: progress ? html`${progress}${meter(progress, share)}` : missing[0]?.message,
        open: this.open,
        body: html`${learning.seen.length ? html`<p>${learning.seen.join(" ")}</p>` : nothing}
        ${
          missing.length
            ? html`<div>
                <h4>${t("missing")}</h4>
                ${list(missing.map(({ message }) => message))}
              </div>`
            : nothing
        }
        ${watching.length ? fold(t("watching", { count: watching.length }), list(watching.map((habit) => habit.description))) : nothing}`,
      })}
    </ha-card>`;
  }

  static override styles = [
    sharedStyles,
    entryStyles,
    css`
      ha-card {
        margin-bottom: 16px;
        overflow: hidden;
      }
      .meter {
        margin-top: 6px;
      }
      ul {
        padding-inline-start: 18px;
        list-style: disc;
      }
    `,
  ];
}
