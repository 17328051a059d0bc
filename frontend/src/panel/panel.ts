import { mdiMenu } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";

import { icon, iconButton } from "../shared/controls";
import { CopilotElement, element } from "../shared/element";
import { fire } from "../shared/hass";
import { statusFeed } from "../shared/status";
import { sharedStyles } from "../shared/styles";
import "./data/page";
import "./documents/page";
import "./habits/page";
import "./learning-banner";
import "./replay/page";
import { strings } from "./strings";
import "./things/page";
import "./zones/page";

const TABS = [
  "graph",
  "suggestions",
  "ask",
  "things",
  "habits",
  "replay",
  "documents",
  "zones",
  "data",
] as const;
type Tab = (typeof TABS)[number];
const ABOUT_HABITS: Tab[] = ["graph", "suggestions", "habits"];
const SETTINGS = "/config/integrations/integration/home_copilot";

@element("home-copilot-panel")
export class Panel extends CopilotElement {
  @property({ type: Boolean, reflect: true }) narrow = false;
  @property({ attribute: false }) route?: { prefix: string; path: string };
  @property({ attribute: false }) panel?: { config: { cards_url: string } };

  private readonly onStatus = () => this.redraw();

  private get tab(): Tab {
    return TABS.find((tab) => tab === this.route?.path.split("/")[1]) ?? "graph";
  }

  /** The pages decide for themselves which `hass` matters. */
  protected override hassMatters(): boolean {
    return true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    statusFeed.leave(this.onStatus);
  }

  /** A page that was opened before the integration was added has not loaded the cards. */
  protected override firstUpdated(): void {
    if (this.panel) void import(this.panel.config.cards_url);
  }

  protected override updated(changed: PropertyValues): void {
    if (this.isConnected) statusFeed.listen(this.hass, this.onStatus);
    if (changed.has("route")) {
      this.renderRoot.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
    }
  }

  protected override render() {
    const t = strings(this.language);
    const { hass, tab } = this;
    const status = statusFeed.condition?.status;
    const waiting = status ? status.suggestions + status.findings : 0;
    const hasMenu = this.narrow || hass.dockedSidebar === "always_hidden";
    return html`<header>
        ${hasMenu ? iconButton(mdiMenu, t("menu"), () => fire(this, "hass-toggle-menu")) : nothing}
        <h1>Home CoPilot</h1>
        <nav aria-label="Home CoPilot">
          ${TABS.filter((name) => name !== "replay" || this.isAdmin).map(
            (name) =>
              html`<a href="/home-copilot/${name}" aria-current=${name === tab ? "page" : nothing}>
                ${t(name)}${name === "suggestions" && waiting ? html` <span class="count">${waiting}</span>` : nothing}
              </a>`,
          )}
        </nav>
        ${
          this.isAdmin
            ? html`<a class="icon-button" href=${SETTINGS} aria-label=${t("settings")} title=${t("settings")}
                >${icon("mdi:cog-outline")}</a
              >`
            : nothing
        }
      </header>
      <main class=${tab}>
        <div class="page">
          <home-copilot-learning
            .hass=${hass}
            ?open=${tab !== "graph"}
            ?hidden=${!ABOUT_HABITS.includes(tab)}
          ></home-copilot-learning>
          ${cache(this.renderPage())}
        </div>
      </main>`;
  }

  private renderPage() {
    const { hass } = this;
    switch (this.tab) {
      case "graph":
        return html`<home-copilot-brain-graph .hass=${hass}></home-copilot-brain-graph>`;
      case "suggestions":
        return html`<home-copilot-suggestions
          fill
          .hass=${hass}
          .suggestionId=${this.route?.path.split("/")[2] ?? ""}
        ></home-copilot-suggestions>`;
      case "ask":
        return html`<home-copilot-ask fill .hass=${hass}></home-copilot-ask>`;
      case "things":
        return html`<home-copilot-things
          .hass=${hass}
          .thingId=${decodeURIComponent(this.route?.path.split("/")[2] ?? "")}
        ></home-copilot-things>`;
      case "habits":
        return html`<home-copilot-habits .hass=${hass}></home-copilot-habits>`;
      case "replay":
        return html`<home-copilot-replay
          .hass=${hass}
          .wanted=${this.route?.path.split("/")[2] ?? ""}
          .change=${new URLSearchParams(location.search).get("change") ?? ""}
        ></home-copilot-replay>`;
      case "documents":
        return html`<home-copilot-documents .hass=${hass}></home-copilot-documents>`;
      case "zones":
        return html`<home-copilot-zones .hass=${hass}></home-copilot-zones>`;
      case "data":
        return html`<home-copilot-data .hass=${hass}></home-copilot-data>`;
    }
  }

  static override styles = [
    sharedStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        height: 100vh;
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
        container-type: inline-size;
      }
      header {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        padding: 0 12px;
        border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
        color: var(--app-header-text-color, var(--primary-text-color));
        background: var(--app-header-background-color, var(--card-background-color));
      }
      header .icon-button {
        color: inherit;
      }
      h1 {
        margin: 0 24px 0 12px;
        font-size: var(--ha-font-size-xl, 20px);
        font-weight: var(--ha-font-weight-normal, 400);
        line-height: calc(var(--header-height, 56px) - 1px);
      }
      nav {
        display: flex;
        flex: 1;
        align-self: stretch;
        overflow-x: auto;
        scrollbar-width: none;
      }
      nav a {
        display: flex;
        align-items: center;
        gap: 6px;
        min-height: 44px;
        padding: 2px 14px 0;
        border-bottom: 2px solid transparent;
        font-weight: var(--ha-font-weight-medium, 500);
        color: color-mix(in srgb, currentColor 75%, transparent);
        text-decoration: none;
        white-space: nowrap;
        outline-offset: -2px;
      }
      nav a:hover,
      nav a[aria-current] {
        color: inherit;
      }
      nav a[aria-current] {
        border-color: var(--app-header-selection-bar-color, currentColor);
      }
      .count {
        min-width: 20px;
        padding: 0 6px;
        border-radius: 10px;
        font-size: var(--ha-font-size-s, 12px);
        line-height: 20px;
        text-align: center;
        color: var(--ha-color-on-primary-loud, #fff);
        background: var(--ha-color-fill-primary-loud-resting, var(--primary-color));
      }
      main {
        flex: 1;
        min-height: 0;
        overflow-y: auto;
      }
      .page {
        max-width: 920px;
        margin: 0 auto;
        padding: 16px;
      }
      .suggestions .page {
        max-width: 1320px;
      }
      .graph .page {
        max-width: none;
      }
      :is(.graph, .ask) .page {
        display: grid;
        grid-template: auto minmax(320px, 1fr) / minmax(0, 1fr);
        height: 100%;
      }
      .page > :last-child {
        grid-row: 2;
      }
      @container (max-width: 1000px) {
        h1 {
          flex: 1;
        }
        nav {
          flex: 0 0 calc(100% + 24px);
          order: 1;
          margin: -4px -12px 0;
          padding-inline: 10px;
        }
      }
      :host([narrow]) .page {
        padding: 8px;
      }
    `,
  ];
}
