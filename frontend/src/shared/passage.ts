import { html, type TemplateResult } from "lit";

import { commonStrings } from "./common-strings";
import type { Language } from "./strings";

export interface Passage {
  file: string;
  page?: number | null;
  section?: string | null;
  text: string;
}

/** A piece of a document, under the place where it stands. */
export function quotation(language: Language, { file, page, section, text }: Passage): TemplateResult {
  const place = [file, page && commonStrings(language)("page", { page }), section];
  return html`<div>
    <p>${place.filter(Boolean).join(" · ")}</p>
    <blockquote class="small">${text.replace(/\n\s*\n/g, "\n")}</blockquote>
  </div>`;
}
