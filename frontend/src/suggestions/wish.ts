import { mdiClose } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, query } from "lit/decorators.js";

import { Conversation } from "../ask/conversation";
import { fieldStyles, questionField } from "../ask/field";
import { suggestionOf, type Answer } from "../ask/model";
import { reply, replyStyles } from "../ask/reply";
import { iconButton } from "../shared/controls";
import { CopilotElement, element } from "../shared/element";
import { sharedStyles } from "../shared/styles";
import type { Folder } from "./model";
import { strings } from "./strings";

/** Takes a wish in words. What does not become a suggestion is answered as in the Ask card. */
@element("home-copilot-wish")
export class WishField extends CopilotElement {
  /** Told of the suggestion that a wish has become. */
  @property({ attribute: false }) onSuggestion!: (id: string, folder: Folder) => unknown;

  @query("input") private input!: HTMLInputElement;
  @query(".log") private log!: HTMLElement;

  private readonly conversation: Conversation = new Conversation(this, (answer) => this.hear(answer));

  /** The text stays in the field, so that a wish that was refused can be reworded. */
  private readonly ask = (text: string): void => {
    this.conversation.ask(text);
    // The button that was pressed goes away. Focusing the field would open a phone's keyboard.
    if (this.shadowRoot?.activeElement !== this.input) this.log.focus({ preventScroll: true });
  };

  private hear(answer: Answer): void {
    const suggestion = suggestionOf(answer);
    if (!suggestion) return;
    const exists = Boolean(suggestion.automation_entity_id);
    // The answer stays where it has to explain why nothing new is listed.
    if (!exists) this.clear();
    this.onSuggestion(suggestion.id, exists ? "accepted" : "open");
  }

  private clear(): void {
    this.conversation.clear();
    this.input.value = "";
  }

  protected override render() {
    const t = strings(this.language);
    const { conversation } = this;
    const turn = conversation.turns.at(-1);
    const close = () => {
      this.clear();
      this.log.focus({ preventScroll: true });
    };
    return html`${questionField(this.language, conversation, {
        label: t("wish_label"),
        sendLabel: t("wish_send"),
        send: this.ask,
      })}
      <p class="example small secondary" ?hidden=${Boolean(turn)}>${t("wish_example")}</p>
      <div class="log" role="log" tabindex="-1">
        ${
          turn
            ? html`<div class="turn">
                ${reply(this.hass, turn, turn === conversation.current, this.ask)}
                ${iconButton(mdiClose, this.common("close"), close)}
              </div>`
            : nothing
        }
      </div>`;
  }

  static override styles = [
    sharedStyles,
    replyStyles,
    fieldStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      form.row {
        padding: 16px 12px 0 16px;
      }
      .example {
        padding: 4px 16px 0 32px;
      }
      .log {
        overflow-y: auto;
        outline: 0;
      }
      .turn {
        display: flex;
        gap: 4px;
        padding: 12px 12px 4px 16px;
        border-bottom: 1px solid var(--divider-color);
      }
      .reply {
        flex: 1;
        min-width: 0;
      }
    `,
  ];
}
