import { mdiPlay } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import { asProblem, call, Problem } from "../../shared/api";
import { savedConfig, saveAutomation } from "../../shared/automations";
import { button, meter, select, type Choice } from "../../shared/controls";
import "../../shared/dialog";
import { CopilotElement, element } from "../../shared/element";
import { entityName, toast } from "../../shared/hass";
import { problemNotice, problemState } from "../../shared/states";
import { pageStyles, section } from "../page";
import "./outcome";
import { Replays } from "./replays";
import { strings } from "./strings";

const DAYS = [7, 28, 90];
const PASTED = "";

@element("home-copilot-replay")
export class ReplayPage extends CopilotElement {
  /** What a link asks for: an automation, and an advised change as JSON. */
  @property() wanted = "";
  @property() change = "";

  @state() private entityId = PASTED;
  /** The automation as it stood in Home Assistant when it was opened. */
  @state() private original?: { yaml: string; id: string | null };
  @state() private yaml = "";
  @state() private days = 28;
  @state() private problem?: Problem;
  @state() private isSaving = false;

  private readonly replays: Replays = new Replays(this);

  private get isEdited(): boolean {
    return this.yaml.trim() !== (this.original?.yaml.trim() ?? "");
  }

  /** For the names of the actions. */
  protected override firstUpdated(): void {
    void this.hass.loadBackendTranslation("services");
  }

  protected override updated(changed: PropertyValues): void {
    const isAsked = changed.has("wanted") || changed.has("change");
    if (isAsked && this.wanted && this.isAdmin) void this.open(this.wanted, this.change);
  }

  private async open(entity_id: string, change = ""): Promise<void> {
    this.replays.clear();
    [this.entityId, this.original, this.yaml, this.problem] = [entity_id, undefined, "", undefined];
    if (entity_id === PASTED) return;
    try {
      const original = await call(this.hass, "automation_yaml", { entity_id });
      if (this.entityId !== entity_id) return;
      [this.original, this.yaml] = [original, original.yaml];
      if (change) {
        const fields = { entity_id, change: JSON.parse(change) as unknown };
        const { yaml } = await call(this.hass, "automation_yaml", fields);
        if (this.entityId !== entity_id) return;
        this.yaml = yaml;
      }
      await this.replay();
    } catch (thrown) {
      this.problem = asProblem(thrown);
    }
  }

  private replay(): Promise<void> {
    this.problem = undefined;
    return this.replays.run(this.entityId || undefined, this.isEdited ? this.yaml : undefined, this.days);
  }

  private setDays(days: number): void {
    this.days = days;
    this.replays.clear();
    if (this.yaml.trim()) void this.replay();
  }

  private async save(): Promise<void> {
    const t = strings(this.language);
    const { hass, original, entityId } = this;
    const { config } = await call(hass, "read_automation", { yaml: this.yaml });
    // Home Assistant's own editor numbers new automations in this way.
    const id = original ? original.id : String(Date.now());
    if (id === null || (original && !(await savedConfig(hass, id))))
      throw new Problem("elsewhere", t("elsewhere"));
    if (original && (await call(hass, "automation_yaml", { entity_id: entityId })).yaml !== original.yaml)
      throw new Problem("changed", t("changed_meanwhile"));
    const saved = await saveAutomation(this, id, { ...config, id });
    toast(this, t("saved_toast"));
    await this.whenReloaded(saved, original?.yaml);
    void this.open(saved);
  }

  /** Home Assistant replies before it has taken up the new version. */
  private async whenReloaded(entity_id: string, before?: string): Promise<void> {
    for (let tries = 0; tries < 20; tries++) {
      const now = await call(this.hass, "automation_yaml", { entity_id }).catch(() => undefined);
      if (now && now.yaml !== before) return;
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
  }

  protected override render() {
    const t = strings(this.language);
    const { hass, replays } = this;
    if (!this.isAdmin) return problemState(this.language, new Problem("unauthorized", ""));
    const automations = Object.keys(hass.states)
      .filter((id) => id.startsWith("automation.") && !hass.states[id]?.attributes.restored)
      .map((id): Choice => [id, entityName(hass, id)])
      .sort((one, other) => one[1].localeCompare(other[1], hass.language));
    const days = DAYS.map((count): Choice => [String(count), t("days", { count })]);
    const form = html`<div class="wrap tools">
        ${select(t("automation"), [[PASTED, t("paste")], ...automations], this.entityId, (id) => void this.open(id))}
        ${select(t("period"), days, String(this.days), (count) => this.setDays(Number(count)))}
      </div>
      <div class="stack editor">
        <textarea
          class="field"
          aria-label=${t("yaml")}
          placeholder=${t("yaml_hint")}
          rows="12"
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          .value=${this.yaml}
          @input=${(event: Event) => (this.yaml = (event.target as HTMLTextAreaElement).value)}
        ></textarea>
        ${problemNotice(this.language, this.problem ?? replays.problem)}
        ${replays.progress === undefined ? this.renderButtons() : this.renderProgress(replays.progress)}
      </div>`;
    return html`${section(t("heading"), t("hint"), form)}
      <home-copilot-replay-outcome
        .hass=${hass}
        .saved=${replays.saved}
        .edited=${replays.edited}
      ></home-copilot-replay-outcome>
      ${this.isSaving ? this.renderSaving() : nothing}`;
  }

  private renderButtons() {
    const t = strings(this.language);
    const { replays, original, isEdited } = this;
    const isReplayed = isEdited && replays.editedYaml === this.yaml;
    return html`<div class="wrap">
      ${button(t("replay"), () => this.replay(), {
        look: isReplayed ? "filled" : "accent",
        icon: mdiPlay,
        disabled: !this.yaml.trim(),
      })}
      ${button(t("save"), () => (this.isSaving = true), { look: isReplayed ? "accent" : "plain", disabled: !isReplayed })}
      ${original && isEdited ? button(t("revert"), () => this.open(this.entityId)) : nothing}
      ${isEdited && !isReplayed && !replays.problem ? html`<span class="small secondary">${t("not_yet")}</span>` : nothing}
    </div>`;
  }

  private renderProgress(progress: number | "waiting") {
    const t = strings(this.language);
    const label = t(progress === "waiting" ? "waiting" : "replaying");
    return html`<div class="row">
      <span class="secondary" role="status">${label}</span>
      <div class="grow">${meter(label, progress === "waiting" ? 0 : progress)}</div>
      ${button(this.common("cancel"), () => this.replays.cancel())}
    </div>`;
  }

  private renderSaving() {
    const t = strings(this.language);
    const name = entityName(this.hass, this.entityId);
    return html`<home-copilot-dialog
      .hass=${this.hass}
      heading=${this.original ? t("overwrite", { name }) : t("create")}
      confirm=${t("save")}
      .action=${() => this.save()}
      @closed=${() => (this.isSaving = false)}
    >
      <p>${t(this.original ? "overwrite_hint" : "create_hint")}</p>
    </home-copilot-dialog>`;
  }

  static override styles = [
    pageStyles,
    css`
      .tools select:first-child {
        flex-grow: 4;
      }
      .editor {
        padding: 0 16px 16px;
      }
      textarea.field {
        font-family: var(--ha-font-family-code, monospace);
        font-size: 13px;
        resize: vertical;
      }
    `,
  ];
}
