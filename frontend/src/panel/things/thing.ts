import { mdiArrowLeft, mdiMagnify, mdiPencilOutline, mdiPlus } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { call } from "../../shared/api";
import { button, chip, icon, iconButton } from "../../shared/controls";
import "../../shared/dialog";
import { CopilotElement, element } from "../../shared/element";
import { fire, showMoreInfo } from "../../shared/hass";
import { Remote } from "../../shared/remote";
import { emptyState, notice } from "../../shared/states";
import { pageStyles, section } from "../page";
import { Corrector } from "./corrector";
import "./curve";
import { Figures, type Run } from "./figures";
import { kindAndArea, LIST_PATH, pathOf, thingIcon, type Details, type Thing } from "./model";
import { PERIOD_NAMES, periodAround, periodNamed, type PeriodName } from "./periods";
import { question } from "./question";
import { strings } from "./strings";
import { thingStyles } from "./styles";

const RUNS_AT_ONCE = 10;

/** One thing: why it was recognised, what it did, which entity tells what, and its corrections. */
@element("home-copilot-thing")
export class ThingPage extends CopilotElement {
  @property() thingId = "";

  @state() private period: PeriodName = "week";
  /** The run that the curve is zoomed to. */
  @state() private zoomed?: Run;
  @state() private runsShown = RUNS_AT_ONCE;
  @state() private isResetting = false;

  private readonly details: Remote<Details> = new Remote(this, {
    load: () => this.load(periodNamed(this.period, this.hass.config.time_zone)),
    inputs: () => this.period,
    isLive: true,
  });
  private readonly closeUp: Remote<Details | null> = new Remote(this, {
    load: async () => (this.zoomed ? this.load(periodAround(this.zoomed)) : null),
    inputs: () => this.zoomed,
  });
  private readonly corrector: Corrector = new Corrector(this, async (id, before) => {
    if (id === before) return this.details.reload();
    if (!this.isConnected) return;
    history.replaceState(history.state, "", id ? pathOf(id) : LIST_PATH);
    fire(window, "location-changed", { replace: true });
  });

  private load(period: object): Promise<Details> {
    return call(this.hass, "thing_details", { thing_id: this.thingId, ...period, ...this.locale });
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("a")?.focus();
  }

  protected override render() {
    const t = strings(this.language);
    const isGone = this.details.problem?.code === "unknown_thing";
    const content = isGone
      ? emptyState(mdiMagnify, t("gone"))
      : this.details.render((each) => this.renderDetails(each));
    return html`<div><a class="button plain" href=${LIST_PATH}>${icon(mdiArrowLeft)}${t("back")}</a></div>
      ${this.details.value ? content : html`<ha-card>${content}</ha-card>`} ${this.corrector.renderDialog()}`;
  }

  private renderDetails(details: Details) {
    const t = strings(this.language);
    const { thing } = details;
    const figures = new Figures(details, this.formats, this.language);
    const health = figures.health();
    const hasPast =
      details.curve ?? [...details.times, ...details.ranges, ...Object.keys(details.amounts)][0];
    const add = button(t("add_source"), () => this.corrector.edit(thing, ""), { icon: mdiPlus });
    const lines = html`<ul class="content">
      ${health.map((line) => html`<li>${line}</li>`)}
    </ul>`;
    return html`${this.renderHead(thing)}
    ${hasPast ? section(t("past"), "", this.renderPast(details, figures)) : nothing}
    ${section(t("sources"), "", this.renderAspects(thing), this.isAdmin ? add : nothing)}
    ${health.length ? section(t("health"), "", lines) : nothing}
    ${thing.parts.length > 1 ? section(t("parts"), "", this.renderParts(thing)) : nothing}
    ${this.isResetting ? this.renderReset(thing) : nothing}`;
  }

  private renderHead(thing: Thing) {
    const t = strings(this.language);
    const { corrector } = this;
    const isPlain = ["plug", "switch", "device"].includes(thing.kind);
    const lacks = thing.lacks?.map(({ name }) => name).join(", ");
    return html`<ha-card>
      <div class="stack padded">
        <div class="row head">
          <span class="badge">${thingIcon(this.hass, thing)}</span>
          <div class="grow">
            <h2>${thing.name}</h2>
            <p class="secondary">
              ${[...kindAndArea(thing), thing.corrected && t("corrected")].filter(Boolean).join(" · ")}
            </p>
          </div>
        </div>
        <p>${thing.reason}</p>
        ${lacks ? notice("warning", t("lacks", { names: lacks })) : nothing}
        <div class="wrap" ?hidden=${!this.isAdmin}>
          ${button(t("edit"), () => corrector.edit(thing), { look: "filled", icon: mdiPencilOutline })}
          ${thing.dismissed || isPlain ? nothing : button(t("dismiss"), () => corrector.say(thing, { dismissed: true }))}
          ${thing.corrected ? button(t("reset"), () => (this.isResetting = true)) : nothing}
        </div>
      </div>
      ${question(corrector, thing)}
    </ha-card>`;
  }

  private renderPast(details: Details, figures: Figures) {
    const t = strings(this.language);
    const { zoomed } = this;
    const choose = (name: PeriodName) =>
      ([this.period, this.zoomed, this.runsShown] = [name, undefined, RUNS_AT_ONCE]);
    const zoom = (run: Run) => {
      this.zoomed = run;
      this.renderRoot.querySelector(".periods")?.scrollIntoView({ block: "nearest" });
    };
    const more = Math.min((details.runs?.length ?? 0) - this.runsShown, 5 * RUNS_AT_ONCE);
    return html`<div class="stack content" aria-busy=${this.details.isBehind || this.closeUp.isBehind}>
      <div class="wrap periods">
        ${PERIOD_NAMES.map((name) => chip(t(name), name === this.period, () => choose(name)))}
        ${zoomed ? chip(`${this.formats.dateTime(zoomed.start)} ✕`, true, () => (this.zoomed = undefined)) : nothing}
      </div>
      <home-copilot-thing-curve
        .hass=${this.hass}
        .details=${(zoomed && this.closeUp.value) ?? details}
      ></home-copilot-thing-curve>
      ${figures.tiles()} ${figures.bars()} ${figures.runs(this.runsShown, zoom)}
      ${more > 0 ? button(this.common("show_more", { count: more }), () => (this.runsShown += more)) : nothing}
    </div>`;
  }

  private renderAspects(thing: Thing) {
    const t = strings(this.language);
    if (!thing.aspects.length) return html`<p class="content secondary">${t("no_sources")}</p>`;
    return html`<ul class="divided">
      ${thing.aspects.map(
        ({ aspect, name, text, sources }) =>
          html`<li class="aspect">
            <p><span class="small secondary">${name}</span><br />${text ?? t("unknown")}</p>
            <ul>
              ${sources.map(
                ({ entity_id: id, name, reason }, place) =>
                  html`<li>
                    ${this.hass.states[id] ? html`<button type="button" title=${id} @click=${() => showMoreInfo(this, id)}>${name}</button>` : name}
                    ${reason === sources[place + 1]?.reason ? nothing : html`<p class="small secondary">${reason}</p>`}
                  </li>`,
              )}
            </ul>
            ${this.isAdmin ? iconButton(mdiPencilOutline, t("change_source", { name }), () => this.corrector.edit(thing, aspect)) : nothing}
          </li>`,
      )}
    </ul>`;
  }

  private renderParts(thing: Thing) {
    const t = strings(this.language);
    return html`<ul class="divided">
      ${thing.parts.map(
        ({ name, entity_ids: ids }) =>
          html`<li class="row part">
            <p class="grow">
              ${name}<br /><span class="small secondary">${t("entities", { count: ids.length })}</span>
            </p>
            ${this.isAdmin ? iconButton("mdi:link-off", t("detach", { name }), () => this.corrector.say(thing, { detach: ids.slice(0, 1) })) : nothing}
          </li>`,
      )}
    </ul>`;
  }

  private renderReset(thing: Thing) {
    const t = strings(this.language);
    return html`<home-copilot-dialog
      .hass=${this.hass}
      heading=${t("reset")}
      confirm=${this.common("undo")}
      .action=${() => this.corrector.save(thing, { reset: true })}
      @closed=${() => (this.isResetting = false)}
    >
      <p>${t("reset_hint", { name: thing.name })}</p>
    </home-copilot-dialog>`;
  }

  static override styles = [
    pageStyles,
    thingStyles,
    css`
      :host > :first-child {
        margin: -4px 0 -8px;
      }
      .head {
        gap: 12px;
      }
      .head h2,
      .card-title {
        font-size: var(--ha-font-size-xl, 20px);
        font-weight: var(--ha-font-weight-normal, 400);
        line-height: 1.3;
      }
      .head h2 {
        font-size: var(--ha-font-size-2xl, 24px);
      }
      .question {
        border-top: 1px solid var(--divider-color);
      }
      .content {
        padding: 8px 16px 16px;
      }
      [aria-busy="true"] > :not(.periods) {
        opacity: 0.4;
      }
      .periods {
        scroll-margin: 64px;
      }
      .tiles {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
        gap: 8px;
      }
      .tiles > div {
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--copilot-tint);
      }
      .bars {
        margin-top: 8px;
      }
      .bars a {
        text-decoration: none;
      }
      table {
        border-collapse: collapse;
        font-variant-numeric: tabular-nums;
      }
      th,
      td {
        padding: 8px 0 8px 8px;
        font-weight: inherit;
        text-align: end;
      }
      td {
        border-top: 1px solid var(--divider-color);
      }
      tr > :first-child {
        padding-inline-start: 0;
        text-align: start;
      }
      :is(td, .aspect li) > button {
        color: var(--copilot-accent-text);
        overflow-wrap: anywhere;
      }
      .aspect,
      .part {
        padding: 8px 8px 8px 16px;
        line-height: 1.4;
      }
      .aspect {
        display: grid;
        grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;
        align-items: center;
        gap: 8px;
      }
    `,
  ];
}
