import { mdiClockOutline, mdiGauge, mdiMagnify, mdiRayStartArrow, mdiRepeat, mdiTuneVariant } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { asProblem, call, type Reply } from "../../shared/api";
import { editorPath } from "../../shared/automations";
import { button, chip, icon, link, searchField, select } from "../../shared/controls";
import { CopilotElement, element } from "../../shared/element";
import { entityChips, entityIcon, entry, entryStyles } from "../../shared/entry";
import { entityIdsOf, type Habit, type HabitKind, type HabitStatus } from "../../shared/habit";
import { toast } from "../../shared/hass";
import { loadZones, placeChoices, placesOf, type Place } from "../../shared/places";
import { Remote } from "../../shared/remote";
import { emptyState, notice, problemText } from "../../shared/states";
import "../../shared/timeline";
import "../../shared/week-hours";
import { pageStyles, section } from "../page";
import { PAGE_SIZE, pager } from "../pager";
import { strings } from "./strings";

type Listing = Reply<"list_habits">;

interface Filter {
  text?: string;
  place?: Place;
  status?: HabitStatus;
  kind?: HabitKind;
  offset?: number;
}

const TONES = { active: undefined, automated: "success", unconfirmed: "quiet", faded: "quiet" } as const;
const KINDS: Record<HabitKind, string> = {
  sequence: mdiRayStartArrow,
  routine: mdiClockOutline,
  threshold: mdiGauge,
  adjustment: mdiTuneVariant,
};
const TYPING_PAUSE_MILLISECONDS = 250;

@element("home-copilot-habits")
export class HabitsPage extends CopilotElement {
  @state() private filter: Filter = {};
  @state() private isLearning = false;
  /** The name of the place that was filtered by until it was deleted. */
  @state() private gone?: string;
  private typing?: number;

  private readonly listing: Remote<Listing> = new Remote(this, {
    load: () => this.load(),
    inputs: () => this.filter,
  });
  /** Kept apart from the listing, so that the filter stays in reach when that fails. */
  @state() private places: Place[] = [];

  private async load(): Promise<Listing> {
    const { filter } = this;
    const { place: wanted, offset = 0, ...others } = filter;
    this.places = placesOf(await loadZones(this.hass));
    const place = this.places.find(({ key }) => key === wanted?.key);
    const listing = await call(this.hass, "list_habits", {
      ...others,
      ...(place && { [place.kind === "area" ? "area_id" : "zone_id"]: place.id }),
      ...this.locale,
      offset,
      limit: PAGE_SIZE,
    });
    if (filter !== this.filter) return listing;
    if (wanted && !place) {
      this.narrowTo({ place: undefined });
      this.gone = wanted.name;
    } else if (offset && offset >= listing.total) this.narrowTo({});
    return listing;
  }

  private narrowTo(change: Filter): void {
    this.filter = { ...this.filter, offset: 0, ...change };
    this.gone = undefined;
  }

  private search(text: string): void {
    clearTimeout(this.typing);
    this.typing = setTimeout(
      () => this.narrowTo({ text: text.trim() || undefined }),
      TYPING_PAUSE_MILLISECONDS,
    );
  }

  private async learn(): Promise<void> {
    this.isLearning = true;
    const outcome = await call(this.hass, "learn", {}).then(
      ({ summary }) => summary,
      (thrown: unknown) => problemText(this.language, asProblem(thrown)),
    );
    this.isLearning = false;
    toast(this, outcome);
  }

  protected override render() {
    const t = strings(this.language);
    const { places, gone } = this;
    const choices = [["", t("everywhere")] as const, ...placeChoices(this.language, places)];
    const choose = (key: string) => this.narrowTo({ place: places.find((place) => place.key === key) });
    const learn = button(t(this.isLearning ? "learning" : "learn"), () => this.learn(), {
      disabled: this.isLearning,
    });
    const content = html`<div class="wrap tools">
        ${searchField(t("search"), (text) => this.search(text))}
        ${select(t("place"), choices, this.filter.place?.key ?? "", choose)}
      </div>
      ${this.renderKinds()}
      ${gone ? html`<div class="hint">${notice("info", this.common("place_gone", { name: gone }))}</div>` : nothing}
      ${this.listing.render((listing) => this.renderListing(listing))}`;
    return section(t("heading"), t("hint"), content, this.isAdmin ? learn : nothing);
  }

  private renderKinds() {
    const t = strings(this.language);
    const { kind: chosen, text, place } = this.filter;
    const hasNone =
      !chosen && !text && !place && !Object.values(this.listing.value?.counts ?? {}).some(Boolean);
    return html`<div class="wrap hint kinds" role="group" aria-label=${t("kind")} ?hidden=${hasNone}>
      ${chip(t("every_kind"), !chosen, () => this.narrowTo({ kind: undefined }))}
      ${(Object.keys(KINDS) as HabitKind[]).map((kind) => chip(t(kind), kind === chosen, () => this.narrowTo({ kind }), KINDS[kind]))}
    </div>`;
  }

  private renderListing({ habits, total, counts }: Listing) {
    const t = strings(this.language);
    const { status: chosen, kind, text, place, offset = 0 } = this.filter;
    const statuses = (Object.keys(TONES) as HabitStatus[]).filter(
      (status) => counts[status] || status === chosen,
    );
    if (!statuses.length) {
      return kind || text || place
        ? emptyState(mdiMagnify, t("no_match"))
        : emptyState(mdiRepeat, t("none"), t("none_hint"));
    }
    return html`<div class="wrap hint">
        ${chip(t("all"), !chosen, () => this.narrowTo({ status: undefined }))}
        ${statuses.map((status) => chip(`${t(status)} (${counts[status]})`, status === chosen, () => this.narrowTo({ status })))}
      </div>
      <div class="divided">
        ${repeat(
          habits,
          ({ id }) => id,
          (habit) => this.renderHabit(habit),
        )}
      </div>
      ${total ? nothing : emptyState(mdiMagnify, t("no_match"))}
      ${pager(this.language, offset, total, (to) => {
        this.narrowTo({ offset: to });
        this.scrollIntoView();
      })}`;
  }

  private renderHabit(habit: Habit) {
    const t = strings(this.language);
    const { hass, formats } = this;
    const { action, evidence, kind, status, automation_entity_id: automation } = habit;
    const { hits, chances, last_seen } = evidence;
    const facts = [
      automation && t("work_of"),
      status !== (automation ? "automated" : "active") && t(status),
      t(kind),
      habit.area,
      chances > 0 && t("tally", { hits, chances, share: formats.percent(hits / chances) }),
      last_seen && t("last_seen", { date: formats.date(last_seen) }),
    ];
    const editor = this.isAdmin && editorPath(hass, automation);
    return entry({
      symbol: automation ? icon("mdi:robot-outline") : entityIcon(hass, action, KINDS[kind]),
      tone: TONES[status],
      title: habit.rule,
      facts: facts.filter(Boolean).join(" · "),
      body: html`<div class="evidence">
          <home-copilot-week-hours .hass=${hass} .counts=${evidence.week_hours}></home-copilot-week-hours>
          <home-copilot-timeline
            .hass=${hass}
            .examples=${evidence.examples}
            .lanes=${{ heading: t("examples"), followed: t("happened"), alone: t("missed") }}
          ></home-copilot-timeline>
        </div>
        <div class="wrap">
          ${entityChips(hass, [...entityIdsOf(habit), automation])}${editor ? link(t("edit"), editor) : nothing}
        </div>`,
    });
  }

  static override styles = [
    pageStyles,
    entryStyles,
    css`
      /* On a phone they would take four lines. */
      @container (max-width: 480px) {
        .kinds {
          font-size: var(--ha-font-size-s, 12px);
        }
        .kinds .icon {
          display: none;
        }
      }
    `,
  ];
}
