import { mdiChatPlusOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { query } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { call, type Reply } from "../shared/api";
import { card, CopilotCard, type CardConfig, type GridOptions } from "../shared/card";
import { iconButton } from "../shared/controls";
import { Remote } from "../shared/remote";
import { emptyState } from "../shared/states";
import { pageLanguage } from "../shared/strings";
import { Conversation, type Turn } from "./conversation";
import { fieldStyles, questionField } from "./field";
import { reply, replyStyles } from "./reply";
import { strings } from "./strings";

interface Config extends CardConfig {
  area?: string;
  show_examples?: boolean;
}

const MOST_EXAMPLES = 5;

@card("home-copilot-ask", (language) => {
  const t = strings(language);
  return {
    name: t("name"),
    description: t("description"),
    options: [
      { name: "area", label: t("option_area"), helper: t("option_area_helper"), selector: { area: {} } },
      { name: "show_examples", label: t("option_show_examples"), default: true, selector: { boolean: {} } },
    ],
  };
})
export class AskCard extends CopilotCard<Config> {
  @query("input") private input!: HTMLInputElement;
  @query(".log") private log?: HTMLElement;

  private readonly conversation = new Conversation(this);
  private readonly examples: Remote<Reply<"example_questions">> = new Remote(this, {
    load: () => call(this.hass, "example_questions", { language: this.language }),
  });
  private scrolledTo?: unknown;

  override setConfig(config: Config): void {
    const t = strings(pageLanguage());
    if (typeof (config.area ?? "") !== "string") throw new Error(t("bad_area"));
    if (typeof (config.show_examples ?? true) !== "boolean") throw new Error(t("bad_show_examples"));
    super.setConfig(config);
  }

  getCardSize(): number {
    return 8;
  }

  getGridOptions(): GridOptions {
    return { columns: 12, rows: "auto", min_columns: 9, min_rows: 4 };
  }

  private readonly ask = (question: string): void => {
    this.conversation.ask(question, this.config.area);
    // The button that was pressed goes away. Focusing the field would open a phone's keyboard.
    if (this.shadowRoot?.activeElement !== this.input) this.log?.focus({ preventScroll: true });
  };

  private readonly send = (question: string): void => {
    this.input.value = "";
    this.ask(question);
  };

  protected override updated(): void {
    const latest = this.conversation.turns.at(-1);
    const news = latest?.answer ?? latest;
    if (news === this.scrolledTo) return;
    this.scrolledTo = news;
    // After the chart inside has been drawn.
    requestAnimationFrame(() =>
      this.log?.scrollTo({ top: this.log.querySelector<HTMLElement>(".turn:last-of-type")?.offsetTop }),
    );
  }

  protected renderContent() {
    const t = strings(this.language);
    const { conversation } = this;
    const { turns } = conversation;
    const clear = () => {
      conversation.clear();
      this.log?.focus();
    };
    return html`<div class="log" role="log" tabindex="-1">
        ${
          turns.length
            ? repeat(
                turns,
                (turn) => turn,
                (turn) => this.renderTurn(turn),
              )
            : this.renderWelcome()
        }
      </div>
      ${questionField(this.language, conversation, {
        label: t("placeholder"),
        sendLabel: t("send"),
        send: this.send,
        lead: turns.length ? iconButton(mdiChatPlusOutline, t("clear"), clear) : nothing,
      })}`;
  }

  private renderWelcome() {
    const t = strings(this.language);
    return this.examples.render(({ questions }) => {
      const shown = this.config.show_examples === false ? [] : questions.slice(0, MOST_EXAMPLES);
      const examples = html`<div class="wrap examples" ?hidden=${!shown.length}>
        ${shown.map((question) => html`<button class="chip" @click=${() => this.ask(question)}>${question}</button>`)}
      </div>`;
      return emptyState("mdi:chat-question-outline", t("welcome"), t("welcome_hint"), examples);
    });
  }

  private renderTurn(turn: Turn) {
    const { current, turns } = this.conversation;
    return html`<article class="turn stack">
      <p class="question">${turn.question}</p>
      ${reply(this.hass, turn, turn === current, turn === turns.at(-1) ? this.ask : undefined)}
    </article>`;
  }

  static override styles = [
    CopilotCard.styles,
    replyStyles,
    fieldStyles,
    css`
      .log {
        position: relative;
        display: flex;
        flex: 1 1 auto;
        flex-direction: column;
        min-height: 0;
        overflow-y: auto;
        outline: 0;
      }
      /* Where the dashboard sets no height, a long conversation scrolls rather than push the field away. */
      :host(:not([fill])) ha-card {
        max-height: max(360px, 80vh);
      }
      .state {
        padding: 24px 16px 16px;
      }
      .state:has(.examples) {
        --badge-color: var(--primary-color);
      }
      .examples {
        justify-content: center;
        max-width: 640px;
        margin-top: 8px;
      }
      .examples .chip {
        text-align: center;
      }
      .turn {
        padding: 16px 16px 0;
      }
      .question {
        align-self: flex-end;
        max-width: 85%;
        padding: 8px 14px;
        border-radius: 18px 18px 4px;
        background: var(--ha-color-fill-primary-normal-resting, var(--copilot-tint));
      }
    `,
  ];
}
