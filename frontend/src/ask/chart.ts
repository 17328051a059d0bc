import { css, html, nothing, svg } from "lit";
import { property } from "lit/decorators.js";

import { CopilotElement, element } from "../shared/element";
import { sharedStyles } from "../shared/styles";
import type { Chart } from "./model";
import { strings } from "./strings";

const TWO_DAYS = 2 * 86400_000;
// Positions and sizes are in hundredths of the picture.
const THINNEST_SPAN = 0.4;
const WIDEST_BAR = 8;

interface Point {
  at: number;
  value: number;
}

interface Plot {
  points: Point[];
  /** The time from one point to the next, where none is missing. */
  step: number;
  x: (at: number) => number;
  y: (value: number) => number;
  tip: (point: Point) => string;
}

function bars({ points, step, x, y, tip }: Plot) {
  return points.map((point) => {
    const [left, right] = [x(point.at), x(point.at + step)];
    const width = Math.min(WIDEST_BAR, 0.7 * (right - left));
    return svg`<rect x=${(left + right - width) / 2} width=${width} y=${Math.min(y(point.value), y(0))}
      height=${Math.abs(y(point.value) - y(0))}><title>${tip(point)}</title></rect>`;
  });
}

function spans({ points, x, tip }: Plot) {
  return points.map((point) => {
    const width = Math.max(THINNEST_SPAN, x(point.at + point.value * 1000) - x(point.at));
    return svg`<rect x=${x(point.at)} width=${width} height="100"><title>${tip(point)}</title></rect>`;
  });
}

/** The line breaks where readings are missing, because nobody knows what it did there. */
function line({ points, step, x, y }: Plot) {
  const stretches: [number, number][][] = [];
  points.forEach(({ at, value }, index) => {
    if (at - (points[index - 1]?.at ?? -Infinity) > 1.5 * step) stretches.push([]);
    stretches.at(-1)?.push([x(at), y(value)]);
  });
  return stretches.map((corners) => {
    const path = corners.join(" ");
    return svg`<polygon points="${corners[0]?.[0]},100 ${path} ${corners.at(-1)?.[0]},100"></polygon>
      <polyline points="${String(corners[0])} ${path}"></polyline>`;
  });
}

/** The small picture under an answer that is about time. */
@element("home-copilot-chart")
export class AnswerChart extends CopilotElement {
  @property({ attribute: false }) chart!: Chart;

  private amount(value: number): string {
    const { unit, kind } = this.chart;
    if (!value) return "0";
    if (unit === "s" || kind === "spans") return this.formats.duration(value);
    const number = this.formats.number(value, { maximumFractionDigits: Math.abs(value) < 10 ? 2 : 1 });
    return unit ? `${number} ${unit}` : number;
  }

  private axis(start: number, end: number): string[] {
    const { formats } = this;
    // A period ends just before its `end`, and "1 January" would name a day that is not in it.
    if (end - start > TWO_DAYS) return [start, (start + end) / 2, end - 1].map((at) => formats.date(at));
    return [start, (start + end) / 2, end].map((at) => formats.time(at));
  }

  protected override render() {
    const { kind } = this.chart;
    const points = this.chart.points.map(([at, value]) => ({ at: Date.parse(at), value }));
    if (!points.length) return nothing;
    const [start, end] = [Date.parse(this.chart.start), Date.parse(this.chart.end)];
    const values = points.map(({ value }) => value);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const [bottom, top] = kind === "bars" ? [Math.min(low, 0), Math.max(high, 0)] : [low, high];
    const gaps = points.slice(1).map(({ at }, index) => at - (points[index]?.at ?? at));
    const plot: Plot = {
      points,
      step: gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1] ?? end - start,
      x: (at) => Math.min(100, Math.max(0, (100 * (at - start)) / (end - start || 1))),
      y: (value) => (top === bottom ? 50 : (100 * (top - value)) / (top - bottom)),
      tip: ({ at, value }) => `${this.formats.dateTime(at)}: ${this.amount(value)}`,
    };
    const summary = strings(this.language)("chart", {
      from: this.formats.dateTime(start),
      to: this.formats.dateTime(end),
      low: this.amount(low),
      high: this.amount(high),
    });
    const labels = (texts: string[]) => texts.map((text) => html`<span>${text}</span>`);
    return html`<div class="chart ${kind}" role="img" aria-label=${summary}>
      <div class="scale">${kind === "spans" ? nothing : labels([this.amount(top), this.amount(bottom)])}</div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">${{ bars, spans, line }[kind](plot)}</svg>
      <div class="axis">${labels(this.axis(start, end))}</div>
    </div>`;
  }

  static override styles = [
    sharedStyles,
    css`
      .chart {
        display: grid;
        grid-template: 88px auto / auto minmax(0, 1fr);
        row-gap: 4px;
        max-width: 560px;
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
        stroke-linecap: round;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
    `,
  ];
}
