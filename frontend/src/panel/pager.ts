import { mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { html, nothing } from "lit";

import { iconButton } from "../shared/controls";
import type { Language } from "../shared/strings";
import { strings } from "./strings";

export const PAGE_SIZE = 20;

export function pager(
  language: Language,
  offset: number,
  total: number,
  turnTo: (offset: number) => void,
): unknown {
  if (total <= PAGE_SIZE && !offset) return nothing;
  const t = strings(language);
  const last = Math.min(offset + PAGE_SIZE, total);
  return html`<footer class="row" style="justify-content: flex-end">
    <span class="secondary" role="status">${t("range", { first: offset + 1, last, total })}</span>
    ${iconButton(mdiChevronLeft, t("previous"), () => turnTo(offset - PAGE_SIZE), offset === 0)}
    ${iconButton(mdiChevronRight, t("next"), () => turnTo(offset + PAGE_SIZE), last === total)}
  </footer>`;
}
