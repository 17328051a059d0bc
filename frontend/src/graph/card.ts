import {
  mdiArrowLeft,
  mdiFilterVariant,
  mdiFitToScreenOutline,
  mdiFormatListBulleted,
  mdiMagnify,
  mdiMinus,
  mdiPlus,
} from "@mdi/js";
import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";

import { call } from "../shared/api";
import { card, CopilotCard, type GridOptions } from "../shared/card";
import { button, icon, iconButton } from "../shared/controls";
import { Remote } from "../shared/remote";
import { emptyState, notice } from "../shared/states";
import { pageLanguage } from "../shared/strings";
import { checkConfig, DEFAULT_HABITS, editorOptions, startingFilter, type GraphConfig } from "./config";
import { controlStyles, filterFields, legend } from "./controls";
import "./details";
import type { Details } from "./details";
import { Exploration } from "./exploration";
import { CHOICES, NO_FILTER, type Filter } from "./filter";
import "./list";
import type { List } from "./list";
import { Graph, type Link } from "./model";
import "./picture";
import type { Picture } from "./picture";
import type { Scene, Target } from "./scene";
import { strings } from "./strings";
import { cardStyles } from "./styles";

const ZOOM_STEP = 1.5;

@card("home-copilot-brain-graph", (language) => {
  const t = strings(language);
  return { name: t("card_name"), description: t("card_description"), options: editorOptions(t) };
})
export class BrainGraphCard extends CopilotCard<GraphConfig> {
  @state() private isList = false;
  @state() private showsFilters = false;
  @state() private drawn: Link[] = [];

  @query("home-copilot-graph-picture") private picture?: Picture | null;
  @query("home-copilot-graph-list") private list?: List | null;
  @query("home-copilot-graph-details") private details?: Details | null;

  private loaded?: { text: string; graph: Graph };
  private exploration?: Exploration;
  /** Whether the place that the configuration names has been found. */
  private hasFoundPlace = false;
  /** Where the keyboard was before it went to the details. */
  private opener?: HTMLElement;

  private readonly graph = new Remote(this, {
    load: () => this.loadGraph(),
  });

  constructor() {
    super();
    this.hassListeners.add(() => {
      for (const part of [this.picture, this.list, this.details]) if (part) part.hass = this.hass;
    });
  }

  private get t() {
    return strings(this.language);
  }

  override setConfig(config: GraphConfig): void {
    checkConfig(config, strings(pageLanguage()));
    super.setConfig(config);
    this.isList = config.view === "list";
    this.exploration = undefined;
    this.hasFoundPlace = false;
  }

  getCardSize(): number {
    return 11;
  }

  getGridOptions(): GridOptions {
    return { columns: "full", rows: "auto", min_columns: 9, min_rows: 6 };
  }

  protected renderContent() {
    return this.graph.render((graph) => {
      const { t } = this;
      if (!graph.ofType("entity").length) return emptyState("mdi:graph-outline", t("empty"), t("empty_hint"));
      const exploration = this.explorationOf(graph);
      const { selected } = exploration;
      return html`<div class="frame" @keydown=${this.leaveOnEscape} @graph-select=${this.select}>
        ${this.toolbar(exploration)} ${this.placeNotice(exploration)}
        <div class="body ${selected ? "with-details" : ""}">
          <div class="stage">${this.stage(exploration)}</div>
          ${
            selected
              ? html`<home-copilot-graph-details
                  role="region"
                  aria-label=${t("details")}
                  .hass=${this.hass}
                  .selected=${selected}
                ></home-copilot-graph-details>`
              : nothing
          }
        </div>
      </div>`;
    });
  }

  private explorationOf(graph: Graph): Exploration {
    const start = startingFilter(this.config, graph);
    this.exploration ??= new Exploration(graph, start, this.config.max_habits ?? DEFAULT_HABITS);
    if (this.exploration.graph !== graph) this.exploration.graph = graph;
    // The place may come after the card, as when the sidecar is new.
    if (start.zone && !this.hasFoundPlace) {
      this.hasFoundPlace = true;
      this.exploration.change({ zone: start.zone });
    }
    return this.exploration;
  }

  private placeNotice({ gonePlace, filter }: Exploration) {
    const wanted = String(this.config.zone ?? "").trim();
    if (gonePlace) return notice("info", this.common("place_gone", { name: gonePlace }));
    if (!wanted || this.hasFoundPlace || filter.zone) return nothing;
    return notice("warning", this.t("unknown_zone", { name: wanted.replace(/^(zone|area):/, "") }));
  }

  /** A reply that says the same again keeps its graph, so that nothing is laid out anew. */
  private async loadGraph(): Promise<Graph> {
    const reply = await call(this.hass, "graph", this.locale);
    const text = JSON.stringify(reply);
    if (this.loaded?.text !== text) this.loaded = { text, graph: new Graph(reply) };
    return this.loaded.graph;
  }

  private toolbar({ graph, filter }: Exploration) {
    const { t, isList } = this;
    const search = (event: Event) => this.change({ text: (event.target as HTMLInputElement).value });
    const isFiltered = CHOICES.some((choice) => filter[choice]);
    return html`<div class="toolbar">
      <label class="search grow">
        ${icon(mdiMagnify)}
        <input
          class="field"
          type="search"
          aria-label=${t("search")}
          placeholder=${t("search")}
          .value=${filter.text}
          @input=${search}
        />
      </label>
      <button
        type="button"
        class="icon-button filter-toggle ${isFiltered ? "set" : ""}"
        aria-label=${t("filters")}
        title=${t("filters")}
        aria-expanded=${this.showsFilters}
        @click=${() => (this.showsFilters = !this.showsFilters)}
      >
        ${icon(mdiFilterVariant)}
      </button>
      <div class="filters wrap ${this.showsFilters ? "" : "folded"}">
        ${filterFields(this.hass, graph, filter, this.change, t)}
      </div>
      ${iconButton(isList ? "mdi:graph-outline" : mdiFormatListBulleted, t(isList ? "as_graph" : "as_list"), () => (this.isList = !isList))}
    </div>`;
  }

  private stage(exploration: Exploration) {
    const { t, hass } = this;
    const { graph, matches, selected, middle, filter } = exploration;
    const summary = this.summary(exploration);
    let content;
    if (!matches.nodes.length && !middle) {
      content = emptyState(
        mdiMagnify,
        t("no_match"),
        undefined,
        button(t("clear"), () => this.change(NO_FILTER)),
      );
    } else if (this.isList) {
      content = html`<home-copilot-graph-list
        .hass=${hass}
        .graph=${graph}
        .found=${matches}
        .selected=${selected}
      ></home-copilot-graph-list>`;
    } else {
      content = html`<home-copilot-graph-picture
          .hass=${hass}
          .shot=${exploration.shot(t)}
          .selected=${selected}
          .summary=${t("picture", { summary })}
          @graph-scene=${({ detail }: CustomEvent<Scene>) => (this.drawn = detail.lines.map(({ link }) => link))}
          @graph-tap=${({ detail }: CustomEvent<Target | null>) => this.explore(() => exploration.tap(detail))}
        ></home-copilot-graph-picture>
        ${middle ? html`<div class="back">${iconButton(mdiArrowLeft, t("back"), () => this.explore(() => exploration.goHome()))}</div>` : nothing}`;
    }
    return html`${content}
      <footer class="wrap">
        ${legend(filter, this.change, t)}
        <span class="summary grow small secondary" role="status"
          >${middle && !this.isList ? nothing : summary}</span
        >
        ${this.isList ? nothing : this.zoomButtons()}
      </footer>`;
  }

  private summary({ graph, matches }: Exploration): string {
    const { t } = this;
    const count = matches.habits.length;
    const shown = this.isList ? count : this.drawn.filter(({ habit }) => habit).length;
    const habits = t(!graph.habits.length ? "no_habits" : shown < count ? "some_habits" : "habits", {
      count,
      shown,
    });
    return `${t("things", { count: matches.nodes.length })} · ${habits}`;
  }

  private zoomButtons() {
    const { t } = this;
    return html`<div class="zoom">
      ${iconButton(mdiMinus, t("zoom_out"), () => this.picture?.zoomBy(1 / ZOOM_STEP))}
      ${iconButton(mdiPlus, t("zoom_in"), () => this.picture?.zoomBy(ZOOM_STEP))}
      ${iconButton(mdiFitToScreenOutline, t("show_all"), () => this.picture?.showAll())}
    </div>`;
  }

  private explore(step: () => void): void {
    step();
    this.redraw();
  }

  private readonly change = (changes: Partial<Filter>): void =>
    this.explore(() => this.exploration?.change(changes));

  /** A row was chosen, or the details were closed. The keyboard follows. */
  private async select(event: CustomEvent<string | null>): Promise<void> {
    if (!event.detail) {
      this.close();
      return;
    }
    if (event.target !== this.details) this.opener = event.composedPath()[0] as HTMLElement;
    const key = event.detail;
    this.explore(() => this.exploration?.select(key, (link) => !this.isList && this.drawn.includes(link)));
    await this.updateComplete;
    this.details?.focus();
  }

  private close(): void {
    this.explore(() => this.exploration?.goHome());
    this.opener?.focus();
    this.opener = undefined;
  }

  private leaveOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.exploration?.selected) return;
    event.stopPropagation();
    this.close();
  }

  static override styles = [CopilotCard.styles, controlStyles, cardStyles];
}
