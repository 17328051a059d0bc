import { mdiCheckAll, mdiInboxOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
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
import { CONTENTS, FOLDERS, loadInbox } from "./model";
import type { Content, Decision, Finding, Folder, Inbox, Suggestion, Wanted } from "./model";
import { strings } from "./strings";
import { suggestionEntry } from "./suggestion-entry";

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

  @state() private folder: Folder = "open";
  @state() private showsAll = false;
  @state() private asking?: { to: "create" | "delete"; suggestion: Suggestion };
  /** Just created. They keep their place in the open list, so that the link to the editor is at hand. */
  @state() private created: { suggestion: Suggestion; place: number }[] = [];
  @query("[aria-pressed=true]") private folderChip?: HTMLElement;
  /** Only this one opens by itself. Else the next would unfold under the finger that dismissed it. */
  private firstShown?: string;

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
    [this.folder, this.showsAll, this.created] = [folder, false, []];
  }

  protected renderContent() {
    const { t, inbox } = this;
    const folders = FOLDERS.filter(
      (folder) => this.config.show !== "findings" || folder === "open" || folder === "dismissed",
    );
    return html`<div
        class="wrap folders"
        role="group"
        aria-label=${t("folders")}
        ?hidden=${Boolean(inbox.problem)}
      >
        ${folders.map((folder) => chip(t(folder), folder === this.folder, () => this.turnTo(folder)))}
      </div>
      <div class="list">${inbox.render((value) => this.renderInbox(value))}</div>
      ${this.renderQuestion()}`;
  }

  private renderInbox({ folder, findings, suggestions: listed, waiting, note }: Inbox) {
    const { t, hass, isAdmin } = this;
    const suggestions = this.withCreated(listed);
    const total = findings.length + suggestions.length;
    if (!total) {
      return folder === "open"
        ? emptyState(mdiCheckAll, t("empty_open"), note)
        : emptyState(mdiInboxOutline, t(`empty_${folder}`));
    }
    const most = this.showsAll || this.fill ? total : (this.config.max_items ?? DEFAULT_MAX_ITEMS);
    // Findings come first, but leave the suggestions half of the room.
    const shownFindings = findings.slice(0, Math.max(Math.floor(most / 2), most - suggestions.length));
    const shownSuggestions = suggestions.slice(0, most - shownFindings.length);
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
      heading: string,
      items: Item[],
      draw: (item: Item) => unknown,
      more: unknown,
    ) =>
      items.length
        ? html`<section aria-label=${heading}>
            <h2 ?hidden=${!findings.length || !suggestions.length}>${heading}</h2>
            <div class="divided">${repeat(items, ({ id }) => id, draw)}</div>
            ${more}
          </section>`
        : nothing;
    return html`<div class="sections">
        ${section(t("findings"), shownFindings, (finding) => findingEntry(hass, finding, isAdmin ? () => this.toggle(finding) : undefined), moreFindings)}
        ${section(t("suggestions"), shownSuggestions, (suggestion) => this.renderSuggestion(suggestion, folder), moreSuggestions)}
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

  static override styles = [
    CopilotCard.styles,
    entryStyles,
    css`
      .folders {
        gap: 6px;
        padding: 16px 16px 8px;
      }
      .folders .chip {
        padding-inline: 10px;
      }
      .card-title + .folders {
        padding-top: 8px;
      }
      .list {
        display: flex;
        flex: 1;
        flex-direction: column;
        min-height: 0;
        overflow-y: auto;
        container-type: inline-size;
      }
      section > h2 {
        padding: 8px 16px 0;
        font-size: inherit;
        font-weight: var(--ha-font-weight-medium, 500);
        color: var(--secondary-text-color);
      }
      section + section,
      footer {
        padding-top: 4px;
        border-top: 1px solid var(--divider-color);
      }
      footer {
        padding: 4px;
      }
      @container (min-width: 960px) {
        .sections:has(section + section) {
          display: grid;
          grid-template-columns: minmax(0, 1fr) minmax(0, 2.2fr);
        }
        section + section {
          padding-top: 0;
          border-top: 0;
          border-inline-start: 1px solid var(--divider-color);
        }
      }
      .actions {
        gap: 4px;
      }
      pre {
        max-height: 280px;
        margin: 0;
        padding: 12px;
        overflow: auto;
        border-radius: 8px;
        font: 12px/1.5 var(--ha-font-family-code, monospace);
        background: var(--copilot-tint);
        user-select: all;
      }
    `,
  ];
}
