import { css, html } from "lit";
import { property, query, state } from "lit/decorators.js";

import { asProblem, type Problem } from "./api";
import { button } from "./controls";
import { CopilotElement, element } from "./element";
import { toast } from "./hass";
import { problemNotice, problemText } from "./states";
import { sharedStyles } from "./styles";

/**
 * Asks before `action` runs, and stays open to say why if it fails. Opens when drawn, and fires `closed`.
 * It can be closed while the action runs, which does not stop that.
 */
@element("home-copilot-dialog")
export class ConfirmDialog extends CopilotElement {
  @property() heading = "";
  @property() confirm = "";
  @property({ type: Boolean }) danger = false;
  @property({ type: Boolean }) incomplete = false;
  @property({ attribute: false }) action!: () => unknown;

  @state() private busy = false;
  @state() private problem?: Problem;
  @query("dialog") private dialog!: HTMLDialogElement;

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  /** Else it would come back with its page, open but no longer modal. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.hasUpdated) this.dialog.close();
  }

  private async run(): Promise<void> {
    [this.busy, this.problem] = [true, undefined];
    try {
      await this.action();
      this.dialog.close();
    } catch (thrown) {
      this.problem = asProblem(thrown);
      if (!this.dialog.open) toast(this, `${this.confirm}: ${problemText(this.language, this.problem)}`);
    }
    this.busy = false;
  }

  private leave(): void {
    if (this.busy) toast(this, this.common("carries_on"));
    this.dialog.close();
  }

  protected override render() {
    const { busy } = this;
    return html`<dialog
      aria-labelledby="heading"
      aria-busy=${busy}
      @cancel=${this.leave}
      @close=${() => this.dispatchEvent(new Event("closed"))}
    >
      <h2 id="heading">${this.heading}</h2>
      <div class="stack"><slot></slot>${problemNotice(this.language, this.problem)}</div>
      <footer class="wrap">
        ${busy ? html`<span class="spinner"></span>` : ""}
        ${button(this.common(busy ? "close" : "cancel"), () => this.leave())}
        ${button(this.confirm, () => this.run(), {
          look: this.danger ? "danger" : "accent",
          disabled: busy || this.incomplete,
        })}
      </footer>
    </dialog>`;
  }

  static override styles = [
    sharedStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: 480px;
        max-width: calc(100vw - 24px);
        padding: 24px 24px 16px;
        border: 0;
        border-radius: var(--ha-dialog-border-radius, 24px);
        color: inherit;
        background: var(--ha-dialog-surface-background, var(--card-background-color));
        box-shadow: 0 8px 32px rgb(0 0 0 / 30%);
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 40%);
      }
      h2 {
        margin-bottom: 16px;
        font-size: var(--ha-font-size-xl, 20px);
        font-weight: var(--ha-font-weight-medium, 500);
        line-height: 1.3;
      }
      footer {
        justify-content: flex-end;
        margin: 24px -8px 0;
      }
    `,
  ];
}
