import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { CopilotElement, element } from "./element";
import type { Example } from "./habit";
import { sharedStyles } from "./styles";

export interface Lanes {
  heading: string;
  followed: string;
  /** Without it, the moments are not judged, and all are in the first lane. */
  alone?: string;
  /** For a finding, it is bad news when the action followed. */
  followedIsBad?: boolean;
}

/** Moments along the days, in two lanes: those that the action followed, and those that it did not. */
@element("home-copilot-timeline")
export class Timeline extends CopilotElement {
  @property({ attribute: false }) examples: readonly Example[] = [];
  @property({ attribute: false }) lanes!: Lanes;
  /** By default, from the first example to the last. */
  @property({ attribute: false }) period?: { start: string; end: string };

  protected override render() {
    const { examples, lanes, period, formats } = this;
    if (!examples.length) return nothing;
    const moments = [...examples.map(({ at }) => at), ...(period ? [period.start, period.end] : [])].map(
      Date.parse,
    );
    const [start, end] = [Math.min(...moments), Math.max(...moments)];
    const mark = ({ at }: Example) =>
      html`<i
        style="left: ${(100 * (Date.parse(at) - start)) / (end - start || 1)}%"
        title=${formats.dateTime(at)}
      ></i>`;
    const lane = (label: string, look: string, own: readonly Example[]) =>
      html`<p class="label"><span>${label}</span><b>${formats.number(own.length)}×</b></p>
        <div class="lane ${look}" aria-hidden="true">${own.map(mark)}</div>`;
    const judged = (label: string, followed: boolean) =>
      lane(
        label,
        followed === Boolean(lanes.followedIsBad) ? "bad" : "good",
        examples.filter((example) => Boolean(example.action_at) === followed),
      );
    return html`<h4>${lanes.heading}</h4>
      ${lanes.alone ? [judged(lanes.followed, true), judged(lanes.alone, false)] : lane(lanes.followed, "runs", examples)}
      <p class="axis"><span>${formats.date(start)}</span><span>${formats.date(end)}</span></p>`;
  }

  static override styles = [
    sharedStyles,
    css`
      p {
        display: flex;
        justify-content: space-between;
        font-size: var(--ha-font-size-s, 12px);
        line-height: 16px;
      }
      b {
        font-weight: var(--ha-font-weight-medium, 500);
      }
      .lane {
        position: relative;
        height: 24px;
        margin: 2px 0 6px;
        border-inline: 6px solid transparent;
        border-radius: 6px;
        background: var(--copilot-tint);
      }
      i {
        position: absolute;
        inset-block: 4px;
        width: 3px;
        margin-left: -1px;
        border-radius: 2px;
        background: var(--success-color);
      }
      .bad i {
        background: var(--error-color);
      }
      .runs i {
        background: var(--primary-color);
      }
      .axis {
        font-size: 11px;
        line-height: 12px;
        color: var(--secondary-text-color);
      }
    `,
  ];
}
