import { css, html, nothing, svg } from "lit";
import { property } from "lit/decorators.js";

import { CopilotElement, element } from "../../shared/element";
import { sharedStyles } from "../../shared/styles";
import { amountText, type Details } from "./model";
import { strings } from "./strings";

type Curve = NonNullable<Details["curve"]>;

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const AXIS_STEPS = [1, 5, 15, 30, 60, 180, 360, 1440, 7 * 1440].map((minutes) => minutes * MINUTE);
const MOST_MARKS = 7;
// A label beyond this would be cut off.
const LAST_MARK_SHARE = 0.82;
// Positions and sizes are in hundredths of the picture.
const THINNEST_SPAN = 0.3;

/** The first of 1, 2, 2.5 and 5 times a power of ten that is no less. */
function roundStep(least: number): number {
  const size = 10 ** Math.floor(Math.log10(least));
  return size * ([1, 2, 2.5, 5].find((factor) => factor * size >= least) ?? 10);
}

function scaleOf({ points, aspect }: Curve): { bottom: number; top: number; ticks: number[] } {
  const values = [...points.flatMap((point) => point ?? []), ...(aspect.endsWith("power") ? [0] : [])];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = roundStep(Math.max(high - low, 1) / 4);
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  const ticks = Array.from({ length: last - first + 1 }, (_, place) => (last - place) * step);
  return { bottom: first * step, top: last * step, ticks };
}

/** A thing's power or temperature over a period, on the times at which it ran. */
@element("home-copilot-thing-curve")
export class ThingCurve extends CopilotElement {
  @property({ attribute: false }) details!: Details;

  protected override render() {
    const t = strings(this.language);
    const { formats, details } = this;
    const { spans, times, unknown } = details;
    const curve = details.curve?.points.some(Boolean) ? details.curve : undefined;
    if (!curve && !times[0]?.known_seconds) return nothing;
    const [start, end] = [Date.parse(details.start), Date.parse(details.end)];
    const x = (seconds: number) => Math.min(100, (100_000 * seconds) / (end - start));
    const bands = (kind: string, drawn: [number, number][]) =>
      drawn.map(
        ([
          from,
          to,
        ]) => svg`<rect class=${kind} x=${x(from)} width=${Math.max(THINNEST_SPAN, x(to) - x(from))} height="100">
          <title>${formats.dateTime(start + from * 1000)} – ${formats.time(start + to * 1000)}</title></rect>`,
      );
    const scale = curve && scaleOf(curve);
    const legend = { line: curve?.name, on: times[0]?.name, unknown: unknown.length > 0 && t("no_data") };
    return html`<div
        class="chart ${curve ? "" : "flat"}"
        role="img"
        aria-label="${Object.values(legend).filter(Boolean).join(", ")}: ${formats.dateTime(start)} – ${formats.dateTime(end)}"
      >
        <div class="scale">
          ${scale?.ticks.map((tick) => html`<span>${amountText(formats, tick, curve?.unit ?? null)}</span>`)}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          ${bands("unknown", unknown)} ${bands("on", spans)}
          ${curve && scale ? this.renderLine(curve, scale, x) : nothing}
        </svg>
        <div class="axis">${this.renderAxis(start, end)}</div>
      </div>
      <div class="wrap small secondary" aria-hidden="true">
        ${Object.entries(legend).map(([kind, name]) => (name ? html`<span class="key ${kind}">${name}</span>` : nothing))}
      </div>`;
  }

  /** At round times of the home's clock. */
  private renderAxis(start: number, end: number) {
    const step = AXIS_STEPS.find((each) => (end - start) / each <= MOST_MARKS) ?? end - start;
    const onClock = Date.parse(`${this.details.start.slice(0, 19)}Z`);
    const round = Math.min(step, DAY);
    const first = start + Math.ceil(onClock / round) * round - onClock;
    return Array.from(
      { length: Math.ceil((start + LAST_MARK_SHARE * (end - start) - first) / step) },
      (_, place) => {
        const at = first + place * step;
        // Noon is on the right day also after the clocks have changed.
        const label = step < DAY ? this.formats.time(at) : this.formats.date(at + DAY / 2);
        return html`<span style="margin-left: ${(100 * (at - start)) / (end - start)}%">${label}</span>`;
      },
    );
  }

  /** A power is drawn by its peaks, which a mean would flatten. The line breaks where nothing is known. */
  private renderLine(
    curve: Curve,
    { bottom, top, ticks }: ReturnType<typeof scaleOf>,
    x: (seconds: number) => number,
  ) {
    const y = (value: number) => (100 * (top - value)) / (top - bottom);
    const isPower = curve.aspect.endsWith("power");
    let [line, area] = ["", ""];
    curve.points.forEach((point, place) => {
      if (!point) return;
      const [low, mean, high] = point;
      const [left, right] = [x(place * curve.step_seconds), x((place + 1) * curve.step_seconds)];
      const level = y(isPower ? (-low > high ? low : high) : mean);
      line += `${curve.points[place - 1] ? `V${level}` : `M${left} ${level}`}H${right}`;
      if (isPower) area += `M${left} ${y(0)}V${y(mean)}H${right}V${y(0)}Z`;
    });
    return svg`<path class="grid" d=${ticks.map((tick) => `M0 ${y(tick)}H100`).join("")}></path>
      <path class="area" d=${area}></path><path class="line" d=${line}></path>`;
  }

  static override styles = [
    sharedStyles,
    css`
      :host {
        --on: color-mix(in srgb, var(--warning-color) 35%, transparent);
        --unknown: color-mix(in srgb, var(--secondary-text-color) 25%, transparent);
      }
      .chart {
        display: grid;
        grid-template: 180px auto / auto minmax(0, 1fr);
        row-gap: 8px;
        margin: 8px 0;
        font-size: 11px;
        line-height: 12px;
        white-space: nowrap;
        color: var(--secondary-text-color);
      }
      .flat {
        grid-template-rows: 32px auto;
      }
      .flat,
      .flat + .wrap {
        --on: var(--warning-color);
      }
      .flat svg {
        background: var(--copilot-tint);
      }
      .scale {
        display: flex;
        justify-content: space-between;
        flex-direction: column;
        margin: -6px 0;
        text-align: end;
      }
      .scale span {
        padding-inline-end: 8px;
      }
      .axis {
        display: grid;
        grid-column: 2;
        grid-template-columns: 100%;
        margin-top: -8px;
        overflow: hidden;
      }
      .axis span {
        grid-area: 1 / 1;
        padding: 6px 0 0 3px;
        border-left: 1px solid var(--divider-color);
      }
      svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      path {
        fill: none;
        vector-effect: non-scaling-stroke;
        pointer-events: none;
      }
      .grid {
        stroke: var(--divider-color);
      }
      .area {
        fill: var(--primary-color);
        opacity: 0.35;
      }
      .line {
        --key: var(--primary-color);
        stroke: var(--key);
        stroke-width: 1.25;
      }
      .on {
        --key: var(--on);
      }
      .unknown {
        --key: var(--unknown);
      }
      rect {
        fill: var(--key);
      }
      .wrap {
        column-gap: 16px;
      }
      .key::before {
        content: "";
        display: inline-block;
        width: 10px;
        height: 10px;
        margin-inline-end: 6px;
        border-radius: 2px;
        background: var(--key);
      }
      @container (max-width: 500px) {
        .axis :nth-child(even) {
          display: none;
        }
      }
    `,
  ];
}
