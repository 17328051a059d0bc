import { mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { css, html, nothing, svg } from "lit";
import { property } from "lit/decorators.js";

import { button, iconButton } from "../../shared/controls";
import { CopilotElement, element } from "../../shared/element";
import type { Change, Replayed } from "../../shared/replay";
import { sharedStyles } from "../../shared/styles";
import { strings } from "./strings";
import { DAY, hasValue, isShown, moved, stretches, wholePeriod, zoomed, type View } from "./view";

export type Side = readonly [name: "saved" | "edited" | "pasted", replay: Replayed];

const WIDTH = 1000;
const AXIS_SHARES = [0, 1 / 3, 2 / 3, 1];

/** What really happened, above what each replay would have done. Fires `view` for another part of the time. */
@element("home-copilot-replay-chart")
export class ReplayChart extends CopilotElement {
  @property({ attribute: false }) sides!: readonly [Side, ...Side[]];
  @property({ attribute: false }) view!: View;

  private get whole(): View {
    return wholePeriod(this.sides[0][1]);
  }

  private show(view: View | undefined): void {
    if (view) this.dispatchEvent(new CustomEvent("view", { detail: view }));
  }

  private zoomTo(event: MouseEvent): void {
    const [start, end] = this.view;
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    this.show(zoomed(this.view, start + ((event.clientX - left) / width) * (end - start), this.whole));
  }

  private x(at: string | number): number {
    const [start, end] = this.view;
    return (WIDTH * (new Date(at).getTime() - start)) / (end - start);
  }

  protected override render() {
    const t = strings(this.language);
    const { sides, view, formats } = this;
    const devices = new Map(
      sides.flatMap(([, { devices }]) => devices.map((each) => [each.entity_id, each])),
    );
    const recorded = sides[0][1].recorded_runs.filter((at) => isShown(view, at));
    const isShort = view[1] - view[0] <= DAY;
    return html`${this.renderTools()}
      <section>
        <h3>${t("runs")}</h3>
        ${
          sides[0][0] === "saved"
            ? this.lane("recorded", t("run_count", { count: recorded.length }), this.ticks(recorded))
            : nothing
        }
        ${sides.map((side) => this.renderRuns(side))}
      </section>
      ${[...devices.values()].map(
        ({ entity_id, name, recorded }) =>
          html`<section>
            <h3>${name}</h3>
            ${this.renderStates("recorded", entity_id, recorded)}
            ${sides.map(([side, replay]) => {
              const own = replay.devices.find((each) => each.entity_id === entity_id);
              return own ? this.renderStates(side, entity_id, own.replayed) : nothing;
            })}
          </section>`,
      )}
      <p class="axis secondary">
        ${AXIS_SHARES.map((share) => view[0] + share * (view[1] - view[0])).map(
          (at) => html`<span>${isShort ? formats.time(at) : formats.date(at)}</span>`,
        )}
      </p>
      <p class="wrap small secondary">
        <span><i class="skipped"></i>${t("legend_skipped")}</span>
        <span><i class="by-hand"></i>${t("legend_by_hand")}</span>
        <span><i class="unknown"></i>${t("legend_unknown")}</span>
      </p>`;
  }

  private renderTools() {
    const t = strings(this.language);
    const { view, whole, formats } = this;
    if (view[1] - view[0] >= whole[1] - whole[0]) {
      const lastDay = zoomed(view, view[1], whole);
      return html`<div class="row">
        <p class="grow secondary">${t("zoom_hint")}</p>
        ${lastDay ? button(t("last_day"), () => this.show(lastDay)) : nothing}
      </div>`;
    }
    return html`<div class="wrap">
      ${iconButton(mdiChevronLeft, t("earlier"), () => this.show(moved(view, -1, whole)), view[0] <= whole[0])}
      ${iconButton(mdiChevronRight, t("later"), () => this.show(moved(view, 1, whole)), view[1] >= whole[1])}
      <p class="grow" role="status">${t("from", { moment: formats.dateTime(view[0]) })}</p>
      ${button(t("whole_period"), () => this.show(whole))}
    </div>`;
  }

  private renderRuns([side, replay]: Side) {
    const t = strings(this.language);
    const shown = (all: { at: string }[]) => all.map(({ at }) => at).filter((at) => isShown(this.view, at));
    const [runs, skipped] = [shown(replay.runs), shown(replay.skipped)];
    const figures = [t("run_count", { count: runs.length }), t("skip_count", { count: skipped.length })];
    return this.lane(side, figures.slice(0, skipped.length ? 2 : 1).join(" · "), [
      this.ticks(skipped, "skipped"),
      this.ticks(runs),
    ]);
  }

  private renderStates(side: Side[0] | "recorded", entityId: string, changes: readonly Change[]) {
    const t = strings(this.language);
    const { hass, view, formats } = this;
    const all = stretches(changes, view);
    const active = all.filter(({ kind }) => kind === "active");
    const seconds = active.reduce((sum, { span }) => sum + span[1] - span[0], 0) / 1000;
    // The first is only the state at the start.
    const byHand = changes
      .slice(1)
      .filter(
        ({ at, by }, index) =>
          (by === "person" || by === "unknown") && isShown(view, at) && isReal(changes, index),
      )
      .map(({ at }) => at);
    const states = [...new Set(active.map(({ state }) => state ?? ""))];
    const entity = hass.states[entityId];
    const state = states.length === 1 && entity ? hass.formatEntityState(entity, states[0]) : t("active");
    const figures = [
      seconds && `${state}: ${formats.duration(seconds)}`,
      byHand.length && t("hand_count", { count: byHand.length }),
    ];
    const bars = (kind: string) =>
      all
        .filter((each) => each.kind === kind)
        .map(
          ({ span }) =>
            `M${String(this.x(span[0]))} 5H${String(this.x(span[1]))}V19H${String(this.x(span[0]))}z`,
        )
        .join("");
    return this.lane(side, figures.filter(Boolean).join(" · "), [
      svg`<path class="unknown" d=${bars("unknown")}></path><path class="bars" d=${bars("active")}></path>`,
      this.ticks(byHand, "by-hand"),
    ]);
  }

  private ticks(moments: string[], look = "") {
    const line = look === "by-hand" ? "0v7" : look === "skipped" ? "9v6" : "4v16";
    return svg`<path class="ticks ${look}" d=${moments.map((at) => `M${String(this.x(at))} ${line}`).join("")}></path>`;
  }

  private lane(side: Side[0] | "recorded", figures: string, marks: unknown) {
    const t = strings(this.language);
    return html`<div class="lane ${side}">
      <p class="small"><span>${t(side)}</span><span>${figures}</span></p>
      <svg viewBox="0 0 ${WIDTH} 24" preserveAspectRatio="none" aria-hidden="true" @click=${this.zoomTo}>
        ${marks}
      </svg>
    </div>`;
  }

  static override styles = [
    sharedStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 12px;
        --by-hand: var(--warning-color);
      }
      h3 {
        font-size: inherit;
      }
      .lane {
        margin-top: 4px;
        --mark: var(--primary-color);
      }
      .recorded {
        --mark: var(--secondary-text-color);
      }
      .edited {
        --mark: var(--success-color);
      }
      .lane p,
      .axis {
        display: flex;
        justify-content: space-between;
        gap: 8px;
      }
      .axis {
        margin-top: -8px;
        font-size: 11px;
      }
      .lane svg {
        display: block;
        width: 100%;
        height: 24px;
        border-radius: 4px;
        background: var(--copilot-tint);
        cursor: zoom-in;
      }
      path {
        fill: var(--mark);
        stroke: var(--mark);
        stroke-width: 0.5;
        vector-effect: non-scaling-stroke;
      }
      .ticks {
        stroke-width: 2;
      }
      .skipped {
        --mark: var(--disabled-text-color);
      }
      .by-hand {
        --mark: var(--by-hand);
      }
      .unknown {
        --mark: color-mix(in srgb, var(--error-color) 25%, transparent);
      }
      .wrap.small {
        column-gap: 16px;
      }
      i {
        display: inline-block;
        width: 8px;
        height: 8px;
        margin-inline-end: 6px;
        background: var(--mark);
      }
    `,
  ];
}

/** Nobody's hand is behind a device that drops out or comes back. */
function isReal(changes: readonly Change[], index: number): boolean {
  return changes.slice(index, index + 2).every(({ state }) => hasValue(state));
}
