import { mdiCheck, mdiClose, mdiHelp } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { call, type Reply } from "../../shared/api";
import { icon, select } from "../../shared/controls";
import { CopilotElement, element } from "../../shared/element";
import { entry, entryStyles } from "../../shared/entry";
import { quotation } from "../../shared/passage";
import { pageStyles, section } from "../page";
import { distinction, type Library } from "./model";
import { Request } from "./request";
import { strings } from "./strings";

type Report = Reply<"check_documents">;
type Criterion = Report["criteria"][number];

const OWN = "";

function verdict(met: boolean | null) {
  if (met === null) return { word: "undecided", symbol: mdiHelp, tone: "quiet" } as const;
  return met
    ? ({ word: "met", symbol: mdiCheck, tone: "success" } as const)
    : ({ word: "not_met", symbol: mdiClose, tone: "error" } as const);
}

@element("home-copilot-checklist")
export class Checklist extends CopilotElement {
  @property({ attribute: false }) library!: Library;

  @state() private picked?: string;
  @state() private pickedDocument = "";
  private ownText = "";

  private readonly check: Request<Report> = new Request(this, () =>
    call(this.hass, "check_documents", {
      checklist: this.checklist === OWN ? this.ownText : this.checklist,
      document: this.documentId || undefined,
      language: this.language,
    }),
  );

  private get checklist(): string {
    return this.picked ?? this.library.checklists[0]?.name ?? OWN;
  }

  private get documentId(): string {
    return this.library.documents.find((each) => each.document_id === this.pickedDocument)?.document_id ?? "";
  }

  protected override render() {
    const t = strings(this.language);
    const checklists = this.library.checklists.map(({ name, title }) => [name, title ?? name] as const);
    const documents = this.library.documents.map(
      (each) =>
        [each.document_id, [each.file, distinction(each, this.library)].filter(Boolean).join(" · ")] as const,
    );
    const content = html`<form class="wrap tools" @submit=${this.check.submit}>
        ${select(t("checklist"), [...checklists, [OWN, t("own_checklist")]], this.checklist, (name) => (this.picked = name))}
        ${select(t("document"), [["", t("all_documents")], ...documents], this.documentId, (id) => (this.pickedDocument = id))}
        ${
          this.checklist === OWN
            ? html`<textarea
                class="field"
                rows="8"
                required
                spellcheck="false"
                aria-label=${t("own_text")}
                placeholder=${t("own_text")}
                .value=${this.ownText}
                @input=${(event: Event) => (this.ownText = (event.target as HTMLTextAreaElement).value)}
              ></textarea>`
            : nothing
        }
        <button class="button filled">${t("check")}</button>
      </form>
      ${this.check.render(
        ({ title, met, criteria }) =>
          html`<h3 class="hint" role="status">${title}: ${t(verdict(met).word)}</h3>
            <div class="divided">${criteria.map((criterion) => this.renderCriterion(criterion))}</div>`,
      )}`;
    return section(t("check_heading"), t("check_hint"), content);
  }

  private renderCriterion({ title, met, value, reason, sources }: Criterion) {
    const { word, symbol, tone } = verdict(met);
    return entry({
      symbol: icon(symbol),
      tone,
      title,
      facts: [strings(this.language)(word), value].filter(Boolean).join(" · "),
      body: html`<p>${reason}</p>
        ${sources.map((passage) => quotation(this.language, passage))}`,
    });
  }

  static override styles = [
    pageStyles,
    entryStyles,
    css`
      .tools textarea.field {
        flex-basis: 100%;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
    `,
  ];
}
