import {
  mdiAccountMultipleOutline,
  mdiBookOpenPageVariantOutline,
  mdiDeleteOutline,
  mdiFileDocumentOutline,
  mdiFilePdfBox,
  mdiLockOutline,
} from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { asProblem, call } from "../../shared/api";
import { icon, iconButton } from "../../shared/controls";
import "../../shared/dialog";
import { CopilotElement, element } from "../../shared/element";
import { toast } from "../../shared/hass";
import { Remote } from "../../shared/remote";
import { emptyState, problemText } from "../../shared/states";
import { listItem, pageStyles, section } from "../page";
import "./checklist";
import { distinction, type Library, type StoredDocument } from "./model";
import "./search";
import { strings } from "./strings";
import "./uploader";

@element("home-copilot-documents")
export class DocumentsPage extends CopilotElement {
  @state() private doomed?: StoredDocument;
  /** The forms stay in the page while the sidecar is away, or what was typed into them would be lost. */
  private lastLoaded?: Library;

  private readonly library: Remote<Library> = new Remote(this, {
    load: () => call(this.hass, "list_documents", { language: this.language }),
  });

  private async removeDocument({ document_id }: StoredDocument): Promise<void> {
    await call(this.hass, "remove_document", { document: document_id });
    await this.library.reload();
  }

  private async toggleSharing({ document_id, shared, file }: StoredDocument): Promise<void> {
    try {
      await call(this.hass, "share_document", { document: document_id, shared: !shared });
      toast(this, strings(this.language)(shared ? "now_private" : "now_shared", { file }));
    } catch (thrown) {
      toast(this, problemText(this.language, asProblem(thrown)));
    }
    await this.library.reload();
  }

  protected override render() {
    const t = strings(this.language);
    const { hass } = this;
    const library = (this.lastLoaded = this.library.value ?? this.lastLoaded);
    const isEmpty = !this.library.value?.documents.length;
    return html`${section(
      t("heading"),
      t("hint"),
      this.library.render((value) => this.renderLibrary(value)),
    )}
    ${
      library
        ? html`<home-copilot-document-search
              ?hidden=${isEmpty}
              .hass=${hass}
              .library=${library}
            ></home-copilot-document-search>
            <home-copilot-checklist
              ?hidden=${isEmpty}
              .hass=${hass}
              .library=${library}
            ></home-copilot-checklist>`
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

  private renderDocument(stored: StoredDocument, library: Library) {
    const t = strings(this.language);
    const { file, pages, shared } = stored;
    const facts = [
      distinction(stored, library),
      stored.tied_to,
      !shared && t("private"),
      library.collections.length > 1 && stored.collection,
      pages && t("pages", { count: pages }),
      this.formats.bytes(stored.size_bytes),
      this.formats.date(stored.indexed_at),
    ];
    const remove = iconButton(mdiDeleteOutline, t("remove", { file }), () => (this.doomed = stored));
    const share = iconButton(
      shared ? mdiAccountMultipleOutline : mdiLockOutline,
      t(shared ? "unshare" : "share", { file }),
      () => this.toggleSharing(stored),
    );
    return listItem(
      icon(stored.type === "pdf" ? mdiFilePdfBox : mdiFileDocumentOutline),
      file,
      facts,
      this.isAdmin ? html`${share}${remove}` : nothing,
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
      <p class="secondary">${stored.opening}</p>
      <p>${t("remove_hint")}</p>
    </home-copilot-dialog>`;
  }

  static override styles = pageStyles;
}
