import {
  mdiBookOpenPageVariantOutline,
  mdiDeleteOutline,
  mdiFileDocumentOutline,
  mdiFilePdfBox,
} from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";

import { call } from "../../shared/api";
import { icon, iconButton } from "../../shared/controls";
import "../../shared/dialog";
import { CopilotElement, element } from "../../shared/element";
import { Remote } from "../../shared/remote";
import { emptyState } from "../../shared/states";
import { listItem, pageStyles, section } from "../page";
import "./checklist";
import type { Library, StoredDocument } from "./model";
import "./search";
import { strings } from "./strings";
import "./uploader";

@element("home-copilot-documents")
export class DocumentsPage extends CopilotElement {
  @state() private doomed?: StoredDocument;

  private readonly library: Remote<Library> = new Remote(this, {
    load: () => call(this.hass, "list_documents", { language: this.language }),
  });

  private async removeDocument({ document_id }: StoredDocument): Promise<void> {
    await call(this.hass, "remove_document", { document: document_id });
    await this.library.reload();
  }

  protected override render() {
    const t = strings(this.language);
    const { hass } = this;
    const library = this.library.value;
    // What was found or checked goes when the documents change, as it may quote one that is gone.
    const contents = library?.documents.map((each) => each.document_id + each.indexed_at).join();
    return html`${section(
      t("heading"),
      t("hint"),
      this.library.render((value) => this.renderLibrary(value)),
    )}
    ${
      contents
        ? keyed(
            contents,
            html`<home-copilot-document-search .hass=${hass}></home-copilot-document-search>
              <home-copilot-checklist .hass=${hass} .library=${library}></home-copilot-checklist>`,
          )
        : nothing
    }
    ${this.doomed ? this.renderRemoval(this.doomed) : nothing}`;
  }

  private renderLibrary(library: Library) {
    const t = strings(this.language);
    const list = html`<ul class="divided">
      ${library.documents.map((each) => this.renderDocument(each, library))}
    </ul>`;
    if (!this.isAdmin) {
      return library.documents.length
        ? list
        : emptyState(mdiBookOpenPageVariantOutline, t("none"), t("none_hint"));
    }
    return html`<home-copilot-uploader
        .hass=${this.hass}
        .library=${library}
        @stale=${() => this.library.reload()}
      ></home-copilot-uploader
      >${list}`;
  }

  private renderDocument(stored: StoredDocument, { collections }: Library) {
    const t = strings(this.language);
    const { file, pages } = stored;
    const facts = [
      stored.tied_to,
      collections.length > 1 && stored.collection,
      pages && t("pages", { count: pages }),
      this.formats.bytes(stored.size_bytes),
      this.formats.date(stored.indexed_at),
    ];
    const remove = iconButton(mdiDeleteOutline, t("remove", { file }), () => (this.doomed = stored));
    return listItem(
      icon(stored.type === "pdf" ? mdiFilePdfBox : mdiFileDocumentOutline),
      file,
      facts,
      this.isAdmin ? remove : nothing,
    );
  }

  private renderRemoval(stored: StoredDocument) {
    const t = strings(this.language);
    return html`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${t("remove_heading", { file: stored.file })}
      confirm=${t("remove_confirm")}
      .action=${() => this.removeDocument(stored)}
      @closed=${() => (this.doomed = undefined)}
    >
      <p>${t("remove_hint")}</p>
    </home-copilot-dialog>`;
  }

  static override styles = pageStyles;
}
