import { mdiMagnify, mdiRepeat } from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { asProblem, call } from "../../shared/api";
import { button, chip, searchField, select } from "../../shared/controls";
import { CopilotElement, element } from "../../shared/element";
import { entityChips, entityIcon, entry, entryStyles } from "../../shared/entry";
import { entityIdsOf, type Habit, type HabitStatus } from "../../shared/habit";
import { toast } from "../../shared/hass";
import { Remote } from "../../shared/remote";
import { emptyState, problemText } from "../../shared/states";
import "../../shared/timeline";
import "../../shared/week-hours";
import { pageStyles, section } from "../page";
import { PAGE_SIZE, pager } from "../pager";
import { remoteZones } from "../zones/model";
import { strings } from "./strings";

interface Listing {
  habits: Habit[];
  total: number;
  counts: Record<HabitStatus, number>;
}

interface Filter {
  text?: string;
  zone_id?: string;
  status?: HabitStatus;
  offset?: number;
}

const TONES = { active: undefined, automated: "success", unconfirmed: "quiet", faded: "quiet" } as const;
const TYPING_PAUSE_MILLISECONDS = 250;

@element("home-copilot-habits")
export class HabitsPage extends CopilotElement {
  @state() private filter: Filter = {};
  @state() private isLearning = false;
  private typing?: number;

  private readonly zones = remoteZones(this);
  private readonly listing: Remote<Listing> = new Remote(this, {
    load: () => call(this.hass, "list_habits", { ...this.filter, limit: PAGE_SIZE, language: this.language }),
    follows: ["habits", "last_learned"],
    inputs: () => this.filter,
  });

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

  private async learn(): Promise<void> {
    this.isLearning = true;
    const outcome = await call<{ summary: string }>(this.hass, "learn").then(
      ({ summary }) => summary,
      (thrown: unknown) => problemText(this.language, asProblem(thrown)),
    );
    this.isLearning = false;
    toast(this, outcome);
  }

  protected override render() {
    const t = strings(this.language);
    const { zones = [], areas = [] } = this.zones.value ?? {};
    const places = [
      ["", t("everywhere")] as const,
      ...zones.map(({ zone_id, name }) => [zone_id, name] as const),
      ...areas.map(({ area_id, name }) => [area_id, name] as const),
    ];
    const learn = button(t(this.isLearning ? "learning" : "learn"), () => this.learn(), {
      disabled: this.isLearning,
    });
    const content = html`<div class="wrap tools">
        ${searchField(t("search"), (text) => this.search(text))}
        ${select(t("place"), places, this.filter.zone_id ?? "", (id) => this.narrowTo({ zone_id: id || undefined }))}
      </div>
      ${this.listing.render((listing) => this.renderListing(listing))}`;
    return section(t("heading"), t("hint"), content, this.isAdmin ? learn : nothing);
  }

  private renderListing({ habits, total, counts }: Listing) {
    const t = strings(this.language);
    const { status: chosen, text, zone_id, offset = 0 } = this.filter;
    const statuses = (Object.keys(TONES) as HabitStatus[]).filter(
      (status) => counts[status] || status === chosen,
    );
    if (!statuses.length) {
      return text || zone_id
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
    const { action, evidence, status } = habit;
    const { hits, chances, last_seen } = evidence;
    const facts = [
      status !== "active" && t(status),
      habit.area,
      chances > 0 && t("tally", { hits, chances, share: formats.percent(hits / chances) }),
      last_seen && t("last_seen", { date: formats.date(last_seen) }),
    ];
    return entry({
      symbol: entityIcon(hass, action, mdiRepeat),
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
        <div class="wrap">${entityChips(hass, entityIdsOf(habit))}</div>`,
    });
  }

  static override styles = [pageStyles, entryStyles];
}
