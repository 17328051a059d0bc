import { mdiChevronRight, mdiDevices, mdiMagnify } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";

import { call, type Reply } from "../../shared/api";
import { chip, icon, searchField, select, type Choice } from "../../shared/controls";
import { CopilotElement, element } from "../../shared/element";
import { loadZones, type Zones } from "../../shared/places";
import { Remote } from "../../shared/remote";
import { emptyState } from "../../shared/states";
import { pageStyles, section } from "../page";
import { PAGE_SIZE, pager } from "../pager";
import { Corrector } from "./corrector";
import { CATEGORIES, kindAndArea, pathOf, thingIcon, type Category, type Thing } from "./model";
import { question } from "./question";
import { strings } from "./strings";
import { thingStyles } from "./styles";
import "./thing";

type Listing = Reply<"list_things">;

interface Filter {
  text?: string;
  area_id?: string;
  category?: Category;
  offset?: number;
}

const TYPING_PAUSE_MILLISECONDS = 250;
const MOST_QUESTIONS = 3;

@element("home-copilot-things")
export class ThingsPage extends CopilotElement {
  /** The one that is open. The list stays behind it, with its filters. */
  @property() thingId = "";

  @state() private filter: Filter = {};
  @state() private areas: Zones["areas"] = [];
  private typing?: number;

  private readonly listing: Remote<Listing> = new Remote(this, {
    load: () => this.load(),
    inputs: () => [this.filter, !this.thingId],
    isLive: true,
  });
  private readonly questions: Remote<Listing> = new Remote(this, {
    load: () => call(this.hass, "list_things", { unsure: true, limit: MOST_QUESTIONS, ...this.locale }),
    inputs: () => !this.thingId,
  });
  private readonly corrector: Corrector = new Corrector(this, async () => {
    await Promise.all([this.questions.reload(), this.listing.reload()]);
  });

  private async load(): Promise<Listing> {
    const { filter } = this;
    this.areas = (await loadZones(this.hass)).areas;
    const area_id = this.areas.find((area) => area.area_id === filter.area_id)?.area_id;
    const listing = await call(this.hass, "list_things", {
      ...filter,
      area_id,
      ...this.locale,
      limit: PAGE_SIZE,
    });
    const isPastTheEnd = filter.offset && filter.offset >= listing.total;
    if (filter === this.filter && (area_id !== filter.area_id || isPastTheEnd)) this.narrowTo({ area_id });
    return listing;
  }

  private narrowTo(change: Filter): void {
    this.filter = { ...this.filter, offset: 0, ...change };
  }

  private search(text: string): void {
    clearTimeout(this.typing);
    this.typing = setTimeout(
      () => this.narrowTo({ text: text.trim() || undefined }),
      TYPING_PAUSE_MILLISECONDS,
    );
  }

  protected override updated(changed: PropertyValues<this>): void {
    const left = changed.get("thingId");
    if (left && !this.thingId)
      this.renderRoot.querySelector<HTMLElement>(`.item[href="${pathOf(left)}"]`)?.focus();
  }

  protected override render() {
    const t = strings(this.language);
    const { thingId } = this;
    const areas = [
      ["", t("everywhere")] as const,
      ...this.areas.map((area): Choice => [area.area_id, area.name]),
    ];
    const content = html`<div class="wrap tools">
        ${searchField(t("search"), (text) => this.search(text))}
        ${select(this.common("area"), areas, this.filter.area_id ?? "", (id) => this.narrowTo({ area_id: id || undefined }))}
      </div>
      ${this.listing.render((listing) => this.renderListing(listing))}`;
    return html`<div class="cards" ?hidden=${Boolean(thingId)}>
        ${this.renderQuestions()} ${section(t("heading"), t("hint"), content)}
      </div>
      ${thingId ? keyed(thingId, html`<home-copilot-thing .hass=${this.hass} .thingId=${thingId}></home-copilot-thing>`) : nothing}
      ${this.corrector.renderDialog()}`;
  }

  private renderQuestions() {
    const t = strings(this.language);
    const { things = [], total = 0 } = this.questions.value ?? {};
    if (!total) return nothing;
    return section(
      t("questions"),
      total > things.length && t("more_questions", { count: total - things.length }),
      html`<div class="divided">
        ${repeat(
          things,
          ({ id }) => id,
          (thing) => question(this.corrector, thing, { subject: true }),
        )}
      </div>`,
    );
  }

  private renderListing({ things, total, counts }: Listing) {
    const t = strings(this.language);
    const { category: chosen, text, area_id, offset = 0 } = this.filter;
    const categories = CATEGORIES.filter((category) => counts[category] || category === chosen);
    if (!categories.length) {
      return text || area_id
        ? emptyState(mdiMagnify, t("no_match"))
        : emptyState(mdiDevices, t("none"), t("none_hint"));
    }
    const labelOf = (category: Category) => `${t(category)} (${counts[category]})`;
    const choices = [["", t("all")] as const, ...categories.map((each): Choice => [each, labelOf(each)])];
    const choose = (key: string) => this.narrowTo({ category: categories.find((each) => each === key) });
    return html`<div class="hint narrow">${select(t("category"), choices, chosen ?? "", choose)}</div>
      <div class="wrap hint chips">
        ${choices.map(([key, label]) => chip(label, key === (chosen ?? ""), () => choose(key)))}
      </div>
      ${categories.map((category) => {
        const members = things.filter((thing) => thing.category === category);
        if (!members.length) return nothing;
        return html`<h3>${t(category)}</h3>
          <ul>
            ${repeat(
              members,
              ({ id }) => id,
              (thing) => this.renderThing(thing),
            )}
          </ul>`;
      })}
      ${total ? nothing : emptyState(mdiMagnify, t("no_match"))}
      ${pager(this.language, offset, total, (to) => {
        this.narrowTo({ offset: to });
        this.scrollIntoView();
      })}`;
  }

  private renderThing(thing: Thing) {
    const t = strings(this.language);
    const valueOf = (key: string) => thing.aspects.find(({ aspect }) => aspect === key)?.value;
    const tone = valueOf("online") === "off" ? "warning" : valueOf("running") === "on" ? "" : "quiet";
    const facts = [
      ...kindAndArea(thing),
      thing.dismissed
        ? t("dismissed")
        : thing.corrected
          ? t("corrected")
          : thing.ground === "name" && t("by_name"),
    ];
    return html`<li>
      <a class="item" href=${pathOf(thing.id)}>
        <span class="badge ${tone}">${thingIcon(this.hass, thing)}</span>
        <div class="grow">
          <p>${thing.name}</p>
          <p class="small secondary">${facts.filter(Boolean).join(" · ")}</p>
        </div>
        <p class="gist small">${thing.gist.map((each) => html`<span>${each}</span>`)}</p>
        ${icon(mdiChevronRight)}
      </a>
    </li>`;
  }

  static override styles = [
    pageStyles,
    thingStyles,
    css`
      :host {
        gap: 0;
      }
      ha-card > h3 {
        padding: 12px 16px 4px;
      }
      ul:last-of-type {
        margin-bottom: 8px;
      }
      a.item {
        gap: 12px;
        min-height: 56px;
        color: inherit;
        text-decoration: none;
        outline-offset: -2px;
      }
      a.item:hover {
        background: var(--copilot-tint);
      }
      .item > .badge {
        width: 40px;
        color: var(--badge-color, var(--primary-color));
      }
      .item > .icon {
        color: var(--secondary-text-color);
      }
      .gist {
        display: grid;
        max-width: 30%;
        text-align: end;
      }
      .narrow {
        display: none;
      }
      @container (max-width: 600px) {
        .narrow {
          display: grid;
        }
        .chips {
          display: none;
        }
      }
    `,
  ];
}
