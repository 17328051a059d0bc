import { html, type TemplateResult } from "lit";

import type { Reply } from "./api";
import { commonStrings } from "./common-strings";
import type { Language } from "./strings";

type Found = Reply<"search_documents">["results"][number];
type Passage = Pick<Found, "file" | "text"> & Partial<Pick<Found, "page" | "section">>;

/** A piece of a document, under the place where it stands. */
export function quotation(language: Language, { file, page, section, text }: Passage): TemplateResult {
  const place = [file, page && commonStrings(language)("page", { page }), section];
  return html`<div>
    <p>${place.filter(Boolean).join(" · ")}</p>
    <blockquote class="small">${text.replace(/\n\s*\n/g, "\n")}</blockquote>
  </div>`;
}
