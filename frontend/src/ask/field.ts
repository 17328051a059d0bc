/** The line in which a question or a wish is typed. */

import { mdiSend, mdiStop } from "@mdi/js";
import { css, html, type TemplateResult } from "lit";

import { icon, iconButton } from "../shared/controls";
import type { Language } from "../shared/strings";
import type { Conversation } from "./conversation";
import { strings } from "./strings";

const LONGEST_QUESTION = 500;

interface Field {
  label: string;
  sendLabel: string;
  send: (text: string) => void;
  /** What stands before the field. */
  lead?: unknown;
}

export function questionField(
  language: Language,
  conversation: Conversation,
  { label, sendLabel, send, lead }: Field,
): TemplateResult {
  const submit = (event: Event) => {
    event.preventDefault();
    const text = (event.target as HTMLFormElement).querySelector("input")?.value.trim();
    if (text) send(text);
  };
  return html`<form class="row" @submit=${submit}>
    ${lead}
    <input
      class="field grow"
      autocomplete="off"
      enterkeyhint="send"
      maxlength=${LONGEST_QUESTION}
      aria-label=${label}
      placeholder=${label}
    />
    ${
      conversation.current
        ? iconButton(mdiStop, strings(language)("stop"), () => conversation.stop())
        : html`<button class="icon-button send" aria-label=${sendLabel} title=${sendLabel}>
            ${icon(mdiSend)}
          </button>`
    }
  </form>`;
}

export const fieldStyles = css`
  form.row {
    gap: 4px;
    padding: 12px;
  }
  .field {
    min-height: 44px;
    padding-inline: 16px;
    border-radius: 22px;
    /* Any smaller, and an iPhone zooms in on it. */
    font-size: 16px;
    text-overflow: ellipsis;
  }
  .send {
    color: var(--primary-color);
  }
`;
