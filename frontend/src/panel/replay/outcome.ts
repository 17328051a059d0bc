import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import { chip } from "../../shared/controls";
import { CopilotElement, element } from "../../shared/element";
import type { Replayed } from "../../shared/replay";
import { notice } from "../../shared/states";
import { pageStyles, section } from "../page";
import { PAGE_SIZE, pager } from "../pager";
import "./chart";
import type { Side } from "./chart";
import { strings } from "./strings";
import { lackLines, triggerItem } from "./triggers";
import { isShown, wholePeriod, type View } from "./view";

/** One timeline for both replays, and under it each trigger of one of them. */
@element("home-copilot-replay-outcome")
export class ReplayOutcome extends CopilotElement {
  @property({ attribute: false }) saved?: Replayed;
  @property({ attribute: false }) edited?: Replayed;

  @state() private view?: View;
  @state() private listsSaved = false;
  @state() private offset = 0;

  protected override willUpdate(changed: PropertyValues): void {
    // An edit is compared on the day that was being looked at.
    if (changed.has("saved") || (changed.has("edited") && !this.saved)) this.view = undefined;
    if (changed.has("edited")) this.listsSaved = false;
    if (["saved", "edited", "view", "listsSaved"].some((name) => changed.has(name))) this.offset = 0;
  }

  protected override render() {
    const t = strings(this.language);
    const { saved, edited, hass } = this;
    const both: (Side | undefined)[] = [
      saved && ["saved", saved],
      edited && [saved ? "edited" : "pasted", edited],
    ];
    const [first, ...others] = both.filter((each) => each !== undefined);
    if (!first) return nothing;
    const listed = (this.listsSaved ? undefined : others[0]) ?? first;
    const view = this.view ?? wholePeriod(first[1]);
    const lacks = lackLines(hass, (edited ?? first[1]).not_replayed);
    const isCut = [first, ...others].some(
      ([, { totals, runs, skipped }]) => totals.runs > runs.length || totals.skipped > skipped.length,
    );
    const chart = html`<div class="stack padded">
      ${
        lacks.length
          ? notice(
              "warning",
              html`<p>${t("lacks")}</p>
                <ul class="small">
                  ${lacks.map((line) => html`<li>${line}</li>`)}
                </ul>`,
            )
          : nothing
      }
      ${isCut ? notice("info", t("cut")) : nothing}
      <home-copilot-replay-chart
        .hass=${hass}
        .sides=${[first, ...others]}
        .view=${view}
        @view=${(event: CustomEvent<View>) => (this.view = event.detail)}
      ></home-copilot-replay-chart>
    </div>`;
    const choice = [first, ...others].map((side) =>
      chip(t(side[0]), side === listed, () => (this.listsSaved = side === first)),
    );
    return html`${section(t("timeline"), undefined, chart)}
    ${section(t("triggers"), undefined, this.renderTriggers(listed[1], view), others.length ? html`<div class="row">${choice}</div>` : nothing)}`;
  }

  private renderTriggers({ runs, skipped }: Replayed, view: View) {
    const all = [...runs, ...skipped]
      .filter(({ at }) => isShown(view, at))
      .sort((one, other) => Date.parse(other.at) - Date.parse(one.at));
    if (!all.length) return html`<p class="padded secondary">${strings(this.language)("no_triggers")}</p>`;
    return html`<ul class="divided">
        ${all.slice(this.offset, this.offset + PAGE_SIZE).map((each) => triggerItem(this.hass, each))}
      </ul>
      ${pager(this.language, this.offset, all.length, (offset) => (this.offset = offset))}`;
  }

  static override styles = pageStyles;
}
