import { mdiCheckAll, mdiEyeOutline, mdiInboxOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { asProblem, call, type Fields, type Route } from "../shared/api";
import { findAutomation } from "../shared/automations";
import { card, CopilotCard, type CardConfig, type GridOptions } from "../shared/card";
import { button, chip } from "../shared/controls";
import "../shared/dialog";
import { entryStyles } from "../shared/entry";
import { toast } from "../shared/hass";
import { Remote } from "../shared/remote";
import { emptyState, notice, problemText } from "../shared/states";
import { pageLanguage } from "../shared/strings";
import { automationId, createAutomation, deleteAutomation } from "./automations";
import { findingEntry } from "./finding-entry";
import { CONTENTS, findFolder, FOLDERS, loadInbox } from "./model";
import type { Content, Decision, Finding, Folder, Inbox, Suggestion, Wanted } from "./model";
import { strings } from "./strings";
import { inboxStyles } from "./styles";
import { suggestionEntry } from "./suggestion-entry";
import "./wish";

interface Config extends CardConfig {
  show?: Content;
  max_items?: number;
}

const DEFAULT_MAX_ITEMS = 5;

@card("home-copilot-suggestions", (language) => {
  const t = strings(language);
  const contents = CONTENTS.map((value) => ({ value, label: t(`show_${value}`) }));
  return {
    name: t("name"),
    description: t("description"),
    options: [
      {
        name: "show",
        label: t("option_show"),
        default: "all",
        selector: { select: { mode: "dropdown", options: contents } },
      },
      {
        name: "max_items",
        label: t("option_max_items"),
        default: DEFAULT_MAX_ITEMS,
        selector: { number: { min: 1, mode: "box" } },
      },
    ],
  };
})
export class SuggestionsCard extends CopilotCard<Config> {
  /** Set by the panel, which has room for the whole list. */
  @property({ type: Boolean }) fill = false;
  /** Set by the panel, when a link leads to one suggestion. */
  @property({ attribute: false }) suggestionId = "";

  @state() private folder: Folder = "open";
  @state() private showsAll = false;
  @state() private asking?: { to: "create" | "delete"; suggestion: Suggestion };
  /** Just created. They keep their place in the open list, so that the link to the editor is at hand. */
  @state() private created: { suggestion: Suggestion; place: number }[] = [];
  @query("[aria-pressed=true]") private folderChip?: HTMLElement;
  /** Only this one opens by itself. Else the next would unfold under the finger that dismissed it. */
  private firstShown?: string;
  /** The suggestion to bring into view as soon as it is listed. */
  private sought?: string;
  private followedLink?: string;

  private readonly inbox: Remote<Inbox> = new Remote(this, {
    load: () => loadInbox(this.hass, this.locale, this.wanted),
    inputs: () => this.wanted,
  });

  constructor() {
    super();
    this.hassListeners.add(() => {
      const { hass, created } = this;
      const left = created.filter(({ suggestion }) => findAutomation(hass, automationId(suggestion)));
      if (left.length < created.length) this.created = left;
    });
  }

  override setConfig(config: Config): void {
    const t = strings(pageLanguage());
    const { show = "all", max_items: most = DEFAULT_MAX_ITEMS } = config;
    if (!CONTENTS.includes(show)) throw new Error(t("bad_show"));
    if (!Number.isInteger(most) || most < 1) throw new Error(t("bad_max_items"));
    super.setConfig(config);
  }

  getCardSize(): number {
    return 12;
  }

  getGridOptions(): GridOptions {
    return { columns: 12, rows: "auto", min_columns: 9, min_rows: 4 };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.followedLink = undefined;
  }

  protected override updated(): void {
    if (this.isConnected && this.suggestionId !== this.followedLink) {
      this.followedLink = this.suggestionId;
      if (this.suggestionId) void this.follow(this.suggestionId);
    }
    if (this.sought && !this.inbox.isBehind) this.bringIntoView(this.sought);
  }

  private get t() {
    return strings(this.language);
  }

  private get wanted(): Wanted {
    const { folder, showsAll, created, config } = this;
    return { folder, content: config.show ?? "all", withWaiting: showsAll, withAccepted: created.length > 0 };
  }

  /** Sends a decision and offers to undo it. `after` is what is said when it has worked. */
  private async send<Name extends Route>(
    route: Name,
    fields: Fields<Name>,
    after?: { message: string; undo: Fields<Name> },
  ): Promise<void> {
    try {
      await call(this.hass, route, fields);
      if (after)
        toast(this, after.message, { text: this.common("undo"), action: () => this.send(route, after.undo) });
    } catch (thrown) {
      toast(this, problemText(this.language, asProblem(thrown)));
    }
    await this.inbox.reload();
    await this.updateComplete;
    // The button that had the focus is gone with its entry.
    if (after && !this.shadowRoot?.activeElement) this.folderChip?.focus({ preventScroll: true });
  }

  private decide({ id }: Suggestion, status: Exclude<Decision, "accepted">): Promise<void> {
    const after = { message: this.t(`did_${status}`), undo: { suggestion_id: id, status, undo: true } };
    return this.send("update_suggestion", { suggestion_id: id, status }, after);
  }

  private toggle({ id, status }: Finding): Promise<void> {
    const undo = status === "dismissed";
    const after = {
      message: this.t(undo ? "did_open" : "did_dismissed"),
      undo: { finding_id: id, undo: !undo },
    };
    return this.send("dismiss_finding", { finding_id: id, undo }, after);
  }

  private async create(suggestion: Suggestion): Promise<void> {
    const place = this.withCreated(this.inbox.value?.suggestions ?? []).findIndex(
      ({ id }) => id === suggestion.id,
    );
    const automation_entity_id = await createAutomation(this, suggestion);
    const made = {
      place,
      suggestion: { ...suggestion, status: "accepted" as const, until: null, automation_entity_id },
    };
    this.created = [...this.created, made].sort((a, b) => a.place - b.place);
  }

  private async delete(suggestion: Suggestion): Promise<void> {
    await deleteAutomation(this.hass, suggestion);
    this.created = this.created.filter((made) => made.suggestion.id !== suggestion.id);
  }

  private withCreated(listed: Suggestion[]): Suggestion[] {
    const merged = listed.filter(({ id }) => !this.created.some((made) => made.suggestion.id === id));
    for (const { place, suggestion } of this.created)
      merged.splice(
        place,
        0,
        this.inbox.value?.accepted.find(({ id }) => id === suggestion.id) ?? suggestion,
      );
    return merged;
  }

  private turnTo(folder: Folder): void {
    [this.folder, this.showsAll, this.created, this.sought] = [folder, false, [], undefined];
  }

  private async follow(id: string): Promise<void> {
    // If the sidecar is out of reach, the list says so.
    const folder = await findFolder(this.hass, this.locale, id).catch(() => "open" as const);
    if (folder) await this.seek(id, folder);
    else toast(this, this.t("gone"));
  }

  private readonly seek = async (id: string, folder: Folder): Promise<void> => {
    this.turnTo(folder);
    await this.inbox.reload();
    this.sought = id;
    this.redraw();
  };

  private bringIntoView(id: string): void {
    const entry = this.renderRoot.querySelector<HTMLDetailsElement>(`[data-id="${CSS.escape(id)}"]`);
    if (!entry) {
      // It may be behind "Show more".
      if (this.inbox.value?.suggestions.some((each) => each.id === id)) this.showsAll = true;
      return;
    }
    this.sought = undefined;
    entry.open = true;
    entry.querySelector("summary")?.focus({ preventScroll: true });
    // After the timeline inside has been drawn.
    requestAnimationFrame(() => entry.scrollIntoView({ block: "nearest" }));
  }

  protected renderContent() {
    const { t, inbox } = this;
    const hasSuggestions = this.config.show !== "findings";
    const folders = FOLDERS.filter((folder) => hasSuggestions || folder === "open" || folder === "dismissed");
    const wish = html`<home-copilot-wish
      .hass=${this.hass}
      .onSuggestion=${this.seek}
      ?hidden=${Boolean(inbox.problem)}
    ></home-copilot-wish>`;
    return html`${hasSuggestions ? wish : nothing}
      <div class="wrap folders" role="group" aria-label=${t("folders")} ?hidden=${Boolean(inbox.problem)}>
        ${folders.map((folder) => chip(t(folder), folder === this.folder, () => this.turnTo(folder)))}
      </div>
      <div class="list">${inbox.render((value) => this.renderInbox(value))}</div>
      ${this.renderQuestion()}`;
  }

  private renderInbox({ folder, findings, suggestions: listed, watched, waiting, note }: Inbox) {
    const { t, hass, isAdmin } = this;
    const suggestions = this.withCreated(listed);
    const total = findings.length + suggestions.length + watched.length;
    if (!total) {
      return folder === "open"
        ? emptyState(mdiCheckAll, t("empty_open"), note)
        : emptyState(mdiInboxOutline, t(`empty_${folder}`));
    }
    const most = this.showsAll || this.fill ? total : (this.config.max_items ?? DEFAULT_MAX_ITEMS);
    // Findings come first, but leave the suggestions half of the room.
    const shownFindings = findings.slice(0, Math.max(Math.floor(most / 2), most - suggestions.length));
    const shownSuggestions = suggestions.slice(0, most - shownFindings.length);
    const shownWatched = watched.slice(0, most - shownFindings.length - shownSuggestions.length);
    this.firstShown ??= suggestions[0]?.id;
    const isCut = total > most;
    const showAll = (label: string) => html`<footer>${button(label, () => (this.showsAll = true))}</footer>`;
    const moreFindings =
      !isCut && waiting.findings ? showAll(t("more_findings", { count: waiting.findings })) : nothing;
    const moreSuggestions =
      !isCut && waiting.suggestions
        ? html`<p class="padded small secondary">${t("more_suggestions", { count: waiting.suggestions })}</p>`
        : nothing;

    const section = <Item extends { id: string }>(
      name: "findings" | "suggestions" | "watched",
      items: Item[],
      draw: (item: Item) => unknown,
      more: unknown = nothing,
    ) =>
      items.length
        ? html`<section class=${name} aria-label=${t(name)}>
            <h2 ?hidden=${name !== "watched" && (!findings.length || findings.length === total)}>
              ${t(name)}
            </h2>
            <div class="divided">${repeat(items, ({ id }) => id, draw)}</div>
            ${more}
          </section>`
        : nothing;
    const draw = (suggestion: Suggestion) => this.renderSuggestion(suggestion, folder);
    const proposed = html`<div class="proposed">
      ${suggestions.length ? nothing : emptyState(mdiEyeOutline, t("empty_watching"), t("empty_watching_hint"))}
      ${section("suggestions", shownSuggestions, draw, moreSuggestions)}
      ${section("watched", shownWatched, draw)}
    </div>`;
    return html`<div class="sections">
        ${section("findings", shownFindings, (finding) => findingEntry(hass, finding, isAdmin ? () => this.toggle(finding) : undefined), moreFindings)}
        ${shownSuggestions.length || shownWatched.length ? proposed : nothing}
      </div>
      ${isCut ? showAll(this.common("show_more", { count: total - most + waiting.findings })) : nothing}
      ${isAdmin ? nothing : html`<p class="padded small secondary">${t("read_only")}</p>`}`;
  }

  private renderSuggestion(suggestion: Suggestion, folder: Folder) {
    const actions = {
      decide: (status: Exclude<Decision, "accepted">) => this.decide(suggestion, status),
      create: () => (this.asking = { to: "create", suggestion }),
      remove: () => (this.asking = { to: "delete", suggestion }),
    };
    const open = folder === "open" && suggestion.id === this.firstShown;
    return suggestionEntry(this.hass, suggestion, open, this.isAdmin ? actions : undefined);
  }

  private renderQuestion() {
    if (!this.asking) return nothing;
    const { t } = this;
    const { to, suggestion } = this.asking;
    return html`<home-copilot-dialog
      .hass=${this.hass}
      heading=${t(`${to}_heading`)}
      confirm=${t(`${to}_confirm`)}
      ?danger=${to === "delete"}
      .action=${() => this[to](suggestion)}
      @closed=${() => (this.asking = undefined)}
    >
      <p class="title">${suggestion.title}</p>
      ${to === "create" ? suggestion.warnings.map(({ message }) => notice("warning", message)) : nothing}
      <p class="secondary">${t(`${to}_hint`)}</p>
    </home-copilot-dialog>`;
  }

  static override styles = [CopilotCard.styles, entryStyles, inboxStyles];
}
