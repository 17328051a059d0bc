/** What a thing did in a period, below its curve. */

import { html, nothing } from "lit";

import type { Formats } from "../../shared/formats";
import type { Language } from "../../shared/strings";
import { amountText, pathOf, type Details } from "./model";
import { strings } from "./strings";

export type Run = NonNullable<Details["runs"]>[number];
type Amount = Details["amounts"][string];

// With less of the period known, a figure says so.
const NEARLY_ALL = 0.98;

export class Figures {
  private readonly t;
  private readonly seconds: number;

  constructor(
    private readonly details: Details,
    private readonly formats: Formats,
    language: Language,
  ) {
    this.t = strings(language);
    this.seconds = (Date.parse(details.end) - Date.parse(details.start)) / 1000;
  }

  tiles(): unknown {
    const { t, formats, seconds } = this;
    const { times, ranges, amounts, run_count } = this.details;
    const tile = (name: string, value: string | null, known: number, note?: string | false) =>
      html`<div>
        <dt class="small secondary">${name}</dt>
        <dd class=${value ? "heading" : "secondary"}>${value ?? t("unknown")}</dd>
        <dd class="small secondary">
          ${[note, value && known < NEARLY_ALL && t("partly", { share: formats.percent(known) })].filter(Boolean).join(" · ")}
        </dd>
      </div>`;
    const counted = (key: string, count: number | null) =>
      key === "running" && run_count !== null
        ? t("run_count", { count: run_count })
        : count !== null && t("times", { count });
    return html`<dl class="tiles">
      ${times.map((each) => tile(each.name, this.duration(each.seconds), each.known_seconds / seconds, counted(each.key, each.times)))}
      ${Object.values(amounts).map((each) => tile(each.name, this.amount(each), each.known))}
      ${ranges.map(({ name, minimum, mean, maximum, unit, known_seconds }) =>
        tile(
          t("mean", { name }),
          mean === null ? null : amountText(formats, mean, unit),
          known_seconds / seconds,
          minimum !== null &&
            maximum !== null &&
            t("range", { low: formats.number(minimum), high: amountText(formats, maximum, unit) }),
        ),
      )}
    </dl>`;
  }

  /** The zones of the heating, or the devices that share a meter. */
  bars(): unknown {
    const { t, formats } = this;
    const { zones, consumers } = this.details;
    const rows = [
      ...zones.map(({ key, name, seconds }) => ({
        id: key,
        name,
        share: (seconds ?? 0) / this.seconds,
        text: this.duration(seconds),
      })),
      ...consumers.map(({ id, used, share, tracked }) => ({
        id,
        name: tracked ? used.name : `${used.name} *`,
        share: (share ?? 0) / 100,
        text:
          [this.amount(used), share !== null && formats.percent(share / 100)].filter(Boolean).join(" · ") ||
          null,
      })),
    ];
    if (!rows.length) return nothing;
    return html`<div class="bars">
      <h4>${t(zones.length ? "zones" : "consumers")}</h4>
      <ul class="stack">
        ${rows.map(
          ({ id, name, share, text }) =>
            html`<li>
              <div class="row">
                <span class="grow"><a href=${pathOf(id)}>${name}</a></span
                >${text ?? t("unknown")}
              </div>
              <div class="meter"><span style="width: ${100 * share}%"></span></div>
            </li>`,
        )}
        ${consumers.some(({ tracked }) => !tracked) ? html`<li class="small secondary">* ${t("not_tracked")}</li>` : nothing}
      </ul>
    </div>`;
  }

  runs(most: number, zoom: (run: Run) => void): unknown {
    const { t, formats } = this;
    const runs = this.details.runs?.slice(0, most) ?? [];
    if (!runs.length) return nothing;
    const [hasEnergy, hasCost] = [
      runs.some((run) => run.energy !== null),
      runs.some((run) => run.cost !== null),
    ];
    const cell = (value: number | null, unit: string | null, isEstimate = false) =>
      html`<td>${value === null ? "–" : this.amount({ value, unit, estimate: isEstimate })}</td>`;
    return html`<table aria-label=${t("runs")}>
      <tr class="small secondary">
        <th>${t("start")}</th>
        <th>${t("length")}</th>
        ${hasEnergy ? html`<th>${t("energy_used")}</th>` : nothing}
        ${hasCost ? html`<th>${t("cost")}</th>` : nothing}
      </tr>
      ${runs.map((run) => {
        const length = this.duration(run.seconds) ?? "";
        return html`<tr>
          <td>
            <button type="button" title=${t("zoom")} @click=${() => zoom(run)}>
              ${formats.dateTime(run.start)}
            </button>
          </td>
          <td>${!run.end ? t("goes_on", { length }) : run.complete ? length : t("at_least", { length })}</td>
          ${hasEnergy ? cell(run.energy, "kWh") : nothing}
          ${hasCost ? cell(run.cost, run.currency, run.cost_is_estimate) : nothing}
        </tr>`;
      })}
    </table>`;
  }

  health(): string[] {
    const { t, formats } = this;
    const { connection, battery, updates } = this.details.health;
    const { online, offline_since: since, dropouts, offline_seconds: lost } = connection ?? {};
    return [
      online === true && t("online"),
      online === false && (since ? t("offline_since", { time: formats.dateTime(since) }) : t("offline")),
      online === null && t("online_unknown"),
      dropouts === 0 && online && t("no_dropouts"),
      dropouts && t("dropouts", { count: dropouts, length: this.duration(lost ?? 0) ?? "" }),
      battery &&
        (battery.level === null
          ? !battery.low && t("battery_fine")
          : t("battery", { level: formats.percent(battery.level / 100) })),
      battery?.low && t("battery_low"),
      typeof battery?.days_left === "number" && t("days_left", { count: battery.days_left }),
      battery?.changed_at && t("battery_changed", { date: formats.date(battery.changed_at) }),
      updates.length > 0 && t("update"),
    ].filter((line) => typeof line === "string");
  }

  private amount({ value, unit, estimate }: Pick<Amount, "value" | "unit" | "estimate">): string | null {
    return value === null ? null : `${estimate ? "≈ " : ""}${amountText(this.formats, value, unit)}`;
  }

  /** In hours and minutes, as "2.1 days" is hard to compare. */
  private duration(seconds: number | null): string | null {
    if (seconds === null) return null;
    if (seconds && seconds < 60) return `${seconds} s`;
    const minutes = Math.round(seconds / 60);
    return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  }
}
