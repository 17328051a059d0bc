import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { call, type Reply } from "../../shared/api";
import { fold, searchField } from "../../shared/controls";
import { CopilotElement, element } from "../../shared/element";
import { quotation } from "../../shared/passage";
import { notice } from "../../shared/states";
import { pageStyles, section } from "../page";
import type { Library } from "./model";
import { Request } from "./request";
import { strings } from "./strings";

@element("home-copilot-document-search")
export class DocumentSearch extends CopilotElement {
  @property({ attribute: false }) library!: Library;

  @state() private text = "";

  private readonly search: Request<Reply<"search_documents">> = new Request(this, () =>
    call(this.hass, "search_documents", { text: this.text }),
  );

  protected override render() {
    const t = strings(this.language);
    const content = html`<form class="wrap tools" @submit=${this.search.submit}>
        ${searchField(t("search"), (text) => (this.text = text.trim()))}
        <button class="button filled" ?disabled=${!this.text}>${t("search_confirm")}</button>
      </form>
      ${this.search.render(({ results, found }) => {
        const passages = html`<div class="stack">
          ${results.map((passage) => quotation(this.language, passage))}
        </div>`;
        return html`<div class="stack tools">
          ${found ? passages : [notice("info", t("not_found")), results.length ? fold(t("nearest"), passages) : nothing]}
        </div>`;
      })}`;
    return section(t("search_heading"), "", content);
  }

  static override styles = pageStyles;
}
