import { css, html, nothing, svg } from "lit";
import { property } from "lit/decorators.js";

import { CopilotElement, element } from "../shared/element";
import { sharedStyles } from "../shared/styles";
import type { Chart } from "./model";
import { strings } from "./strings";

const TWO_DAYS = 2 * 86400_000;
// In hundredths of the width, as are all positions.
const THINNEST_SPAN = 0.4;

/** The small picture under an answer that is about time. */
@element("home-copilot-chart")
export class AnswerChart extends CopilotElement {
  @property({ attribute: false }) chart!: Chart;

  private amount(value: number): string {
    const { unit, kind } = this.chart;
    if (unit === "s" || kind === "spans") return this.formats.duration(value);
    return `${this.formats.number(value, { maximumFractionDigits: 2 })} ${unit ?? ""}`.trim();
  }

  protected override render() {
    const { chart, formats } = this;
    if (!chart.points.length) return nothing;
    const [start, end] = [Date.parse(chart.start), Date.parse(chart.end)];
    const values = chart.points.map(([, value]) => value);
    const top = Math.max(...values, ...(chart.kind === "bars" ? [0] : []));
    const bottom = Math.min(...values, ...(chart.kind === "bars" ? [0] : []));
    const x = (at: number) => Math.min(100, Math.max(0, (100 * (at - start)) / (end - start || 1)));
    const y = (value: number) =>
      top === bottom ? (chart.kind === "bars" ? 100 : 50) : (100 * (top - value)) / (top - bottom);
    const points = chart.points.map(([at, value]) => ({ at: Date.parse(at), value }));
    const tip = (at: number, value: number) =>
      svg`<title>${formats.dateTime(at)}: ${this.amount(value)}</title>`;

    let marks;
    if (chart.kind === "line") {
      const line = points.map(({ at, value }) => `${x(at)},${y(value)}`).join(" ");
      const [first = start, last = end] = [points[0]?.at, points.at(-1)?.at];
      marks = svg`<polygon points="${x(first)},100 ${line} ${x(last)},100"></polygon><polyline points=${line}></polyline>`;
    } else if (chart.kind === "spans") {
      marks = points.map(({ at, value }) => {
        const width = Math.max(THINNEST_SPAN, x(at + value * 1000) - x(at));
        return svg`<rect x=${x(at)} width=${width} height="100">${tip(at, value)}</rect>`;
      });
    } else {
      const bucket = Math.min(
        ...points.map(({ at }, index) => (points[index + 1]?.at ?? Infinity) - at),
        end - start,
      );
      marks = points.map(({ at, value }) => {
        const width = x(at + bucket) - x(at);
        return svg`<rect x=${x(at) + width * 0.12} width=${width * 0.76} y=${Math.min(y(value), y(0))}
          height=${Math.abs(y(value) - y(0))}>${tip(at, value)}</rect>`;
      });
    }

    const label = (at: number) => (end - start > TWO_DAYS ? formats.date(at) : formats.dateTime(at));
    // A period ends just before its `end`, and "until 1 January" would name a day that is not in it.
    const [from, to] = [label(start), label(end - start > TWO_DAYS ? end - 1 : end)];
    const summary = strings(this.language)("chart", {
      from,
      to,
      low: this.amount(Math.min(...values)),
      high: this.amount(Math.max(...values)),
    });
    return html`<div class="chart ${chart.kind}" role="img" aria-label=${summary}>
      <div class="scale">
        ${chart.kind === "spans" ? nothing : html`<span>${this.amount(top)}</span><span>${bottom ? this.amount(bottom) : 0}</span>`}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">${marks}</svg>
      <div class="axis"><span>${from}</span><span>${to}</span></div>
    </div>`;
  }

  static override styles = [
    sharedStyles,
    css`
      .chart {
        display: grid;
        grid-template: 96px auto / auto minmax(0, 1fr);
        row-gap: 4px;
        font-size: 11px;
        line-height: 12px;
        color: var(--secondary-text-color);
      }
      .scale,
      .axis {
        display: flex;
        justify-content: space-between;
        gap: 8px;
      }
      .scale {
        flex-direction: column;
        text-align: end;
      }
      .scale span {
        padding-inline-end: 8px;
      }
      .axis {
        grid-column: 2;
      }
      svg {
        width: 100%;
        height: 100%;
        overflow: visible;
        border-bottom: 1px solid var(--divider-color);
        fill: var(--primary-color);
      }
      .spans {
        grid-template-rows: 28px auto;
      }
      .spans svg {
        overflow: hidden;
        border: 0;
        border-radius: 6px;
        background: var(--copilot-tint);
      }
      polygon {
        opacity: 0.12;
      }
      polyline {
        fill: none;
        stroke: var(--primary-color);
        stroke-width: 2;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
    `,
  ];
}
