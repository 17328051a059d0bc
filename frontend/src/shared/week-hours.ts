import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { CopilotElement, element } from "./element";
import { sharedStyles } from "./styles";

const DAYS = [0, 1, 2, 3, 4, 5, 6];
const LABELLED_HOURS = [0, 6, 12, 18];
const FAINTEST = 0.25;

/** When in the week something happens: a row for each day, a column for each hour. */
@element("home-copilot-week-hours")
export class WeekHours extends CopilotElement {
  /** 168 counts, from Monday 00:00. */
  @property({ attribute: false }) counts: readonly number[] = [];

  protected override render() {
    const most = Math.max(0, ...this.counts);
    if (!most) return nothing;
    const { formats, common } = this;
    const peak = this.counts.indexOf(most);
    const summary = common("week_hours_peak", {
      day: formats.weekday(Math.floor(peak / 24), "long"),
      time: formats.hour(peak % 24),
    });
    const cell = (day: string, count: number, hour: number) =>
      count
        ? html`<i
            class="seen"
            style="opacity: ${FAINTEST + ((1 - FAINTEST) * count) / most}"
            title="${day} ${formats.hour(hour)}: ${count}×"
          ></i>`
        : html`<i></i>`;
    return html`<h4>${common("week_hours")}</h4>
      <div class="week" role="img" aria-label=${summary}>
        ${DAYS.map((day) => {
          const name = formats.weekday(day);
          const hours = this.counts.slice(day * 24, (day + 1) * 24);
          return html`<span>${name}</span>${hours.map((count, hour) => cell(name, count, hour))}`;
        })}
        <span></span>${LABELLED_HOURS.map((hour) => html`<span class="hour">${formats.hour(hour)}</span>`)}
      </div>`;
  }

  static override styles = [
    sharedStyles,
    css`
      .week {
        display: grid;
        grid-template-columns: auto repeat(24, 1fr);
        gap: 2px;
        font-size: 11px;
        line-height: 12px;
        color: var(--secondary-text-color);
      }
      span {
        padding-inline-end: 4px;
      }
      .hour {
        grid-column: span 6;
        padding-top: 2px;
        white-space: nowrap;
      }
      i {
        border-radius: 2px;
        background: var(--copilot-tint);
      }
      .seen {
        background: var(--primary-color);
      }
    `,
  ];
}
