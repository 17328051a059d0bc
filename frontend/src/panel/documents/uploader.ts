import { mdiFileUploadOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";

import { asProblem } from "../../shared/api";
import { button, checkbox, icon, meter, select } from "../../shared/controls";
import "../../shared/dialog";
import { CopilotElement, element } from "../../shared/element";
import { toast } from "../../shared/hass";
import { notice, problemText } from "../../shared/states";
import { pageStyles } from "../page";
import { upload, type Library } from "./model";
import { strings } from "./strings";

type Trouble = Parameters<typeof notice>;
const POLL_MILLISECONDS = 1000;
const NOTHING_SAID = { device_id: "", collection: "", shared: false, replace: false };

/** Takes files, and shows how far they are. Fires `stale` when the library should be loaded again. */
@element("home-copilot-uploader")
export class Uploader extends CopilotElement {
  @property({ attribute: false }) library!: Library;

  @state() private chosen: File[] = [];
  @state() private sending?: string;
  @state() private troubles: Trouble[] = [];
  @state() private isDraggedOver = false;
  @query("[type=file]") private picker!: HTMLInputElement;
  @state() private fields = NOTHING_SAID;
  private poll?: number;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.poll);
  }

  /** The library reports the progress, also of an upload from before this page was opened. */
  protected override updated(): void {
    clearTimeout(this.poll);
    if (this.sending || this.library.indexing.length) {
      this.poll = setTimeout(() => this.dispatchEvent(new Event("stale")), POLL_MILLISECONDS);
    }
  }

  private choose(files: FileList | null | undefined): void {
    if (this.sending) return;
    [this.chosen, this.fields] = [[...(files ?? [])], NOTHING_SAID];
    // Else choosing the same file again would go unnoticed.
    this.picker.value = "";
  }

  private async sendAll(files: File[]): Promise<void> {
    this.troubles = [];
    for (const file of files) {
      this.sending = file.name;
      this.troubles = [...this.troubles, ...(await this.send(file))];
    }
    this.sending = undefined;
    this.dispatchEvent(new Event("stale"));
  }

  private async send(file: File): Promise<Trouble[]> {
    const t = strings(this.language);
    const { file_bytes: most } = this.library.limits;
    if (file.size > most)
      return [["error", t("too_large", { file: file.name, size: this.formats.bytes(most) })]];
    try {
      const { status, error, warnings } = await upload(this.hass, file, this.fields);
      if (status === "failed") return [["error", error?.message]];
      toast(this, t(status, { file: file.name }));
      return warnings.map((warning) => ["warning", warning]);
    } catch (thrown) {
      return [["error", `${file.name}: ${problemText(this.language, asProblem(thrown))}`]];
    }
  }

  private onDrag(event: DragEvent): void {
    event.preventDefault();
    this.isDraggedOver = event.type === "dragover";
    if (event.type === "drop") this.choose(event.dataTransfer?.files);
  }

  protected override render() {
    const t = strings(this.language);
    const { limits, indexing } = this.library;
    const work = indexing.map(({ file, step, done, total }) => ({
      label: t(step, { file }),
      share: total && done / total,
    }));
    if (this.sending && !work.length) work.push({ label: t("sending", { file: this.sending }), share: null });
    return html`<div class="stack tools">
        <div
          class="drop wrap ${this.isDraggedOver ? "over" : ""}"
          @dragover=${this.onDrag}
          @dragleave=${this.onDrag}
          @drop=${this.onDrag}
        >
          <span class="badge">${icon(mdiFileUploadOutline)}</span>
          <div class="grow">
            <p>${t("drop")}</p>
            <p class="small secondary">${t("kinds", { size: this.formats.bytes(limits.file_bytes) })}</p>
          </div>
          ${button(t("choose"), () => this.picker.click(), { look: "filled", disabled: Boolean(this.sending) })}
          <input
            type="file"
            hidden
            multiple
            accept=${limits.extensions.join(",")}
            @change=${() => this.choose(this.picker.files)}
          />
        </div>
        ${work.map(
          ({ label, share }) =>
            html`<p class="row"><span class="spinner"></span>${label}</p>
              ${share === null ? nothing : meter(label, share)}`,
        )}
        <div class="stack" role="status" ?hidden=${!this.troubles.length}>
          ${this.troubles.map((trouble) => notice(...trouble))}
        </div>
      </div>
      ${this.chosen.length ? this.renderQuestion() : nothing}`;
  }

  private renderQuestion() {
    const t = strings(this.language);
    const { chosen, fields, hass } = this;
    const set = (changes: Partial<typeof fields>) => (this.fields = { ...fields, ...changes });
    const hasNamesake = this.library.documents.some(
      ({ file, collection }) =>
        collection === (fields.collection || "default") && chosen.some(({ name }) => name === file),
    );
    const devices = Object.values(hass.devices)
      .map(({ id, name, name_by_user, area_id }) => {
        const names = [name_by_user ?? name, hass.areas[area_id ?? ""]?.name];
        return [id, names.filter(Boolean).join(" · ")] as const;
      })
      .filter(([, name]) => name)
      .sort(([, a], [, b]) => a.localeCompare(b));
    return html`<home-copilot-dialog
      .hass=${hass}
      heading=${t("add_heading", { count: chosen.length })}
      confirm=${t("add_confirm")}
      .action=${() => void this.sendAll(chosen)}
      @closed=${() => (this.chosen = [])}
    >
      <p>${chosen.map((file) => file.name).join(", ")}</p>
      <label class="stack">
        <span class="small secondary">${t("device")}</span>
        ${select(t("device"), [["", t("no_device")], ...devices], fields.device_id, (id) => set({ device_id: id, shared: fields.shared || Boolean(id) }))}
      </label>
      <label class="stack">
        <span class="small secondary">${t("collection")}</span>
        <input
          class="field"
          list="collections"
          placeholder="default"
          @input=${(event: Event) => set({ collection: (event.target as HTMLInputElement).value.trim() })}
        />
      </label>
      <datalist id="collections">
        ${this.library.collections.map(({ name }) => html`<option value=${name}></option>`)}
      </datalist>
      ${checkbox(t("share_tick"), fields.shared, (shared) => set({ shared }))}
      <p class="small secondary">${t(fields.shared ? "shared_hint" : "private_hint")}</p>
      ${hasNamesake ? checkbox(t("replace_tick"), fields.replace, (replace) => set({ replace })) : nothing}
    </home-copilot-dialog>`;
  }

  static override styles = [
    pageStyles,
    css`
      .drop {
        gap: 12px;
        padding: 16px;
        border: 1px dashed var(--outline-hover-color, var(--divider-color));
        border-radius: 12px;
      }
      .drop .grow {
        flex-basis: 180px;
      }
      .over {
        border-color: var(--primary-color);
        background: var(--copilot-tint);
      }
    `,
  ];
}
