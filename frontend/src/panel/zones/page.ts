import { mdiDeleteOutline, mdiLayersOutline, mdiPencilOutline, mdiPlus, mdiSelectGroup } from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { call } from "../../shared/api";
import { button, chip, icon, iconButton } from "../../shared/controls";
import "../../shared/dialog";
import { CopilotElement, element } from "../../shared/element";
import { loadZones, type Zone, type Zones } from "../../shared/places";
import { Remote } from "../../shared/remote";
import { emptyState, notice } from "../../shared/states";
import { listItem, pageStyles, section } from "../page";
import { strings } from "./strings";

type Draft = Pick<Zone, "name" | "areas"> & Partial<Pick<Zone, "zone_id">>;

@element("home-copilot-zones")
export class ZonesPage extends CopilotElement {
  @state() private draft?: Draft;
  @state() private doomed?: Zone;

  private readonly zones: Remote<Zones> = new Remote(this, { load: () => loadZones(this.hass) });

  private async save({ zone_id, name, areas }: Draft): Promise<void> {
    await call(this.hass, "zones", { zone_id, name: name.trim(), areas });
    await this.zones.reload();
  }

  protected override render() {
    const t = strings(this.language);
    const add = button(t("add"), () => (this.draft = { name: "", areas: [] }), {
      look: "filled",
      icon: mdiPlus,
    });
    const content = this.zones.render(({ zones, areas }) =>
      zones.length
        ? html`<ul class="divided">
            ${zones.map((zone) => this.renderZone(zone, areas))}
          </ul>`
        : emptyState(mdiSelectGroup, t("none"), t("none_hint")),
    );
    return html`${section(t("heading"), t("hint"), content, this.isAdmin && this.zones.value ? add : nothing)}
    ${this.draft ? this.renderDraft(this.draft) : nothing}
    ${this.doomed ? this.renderDeletion(this.doomed) : nothing}`;
  }

  private renderZone(zone: Zone, areas: Zones["areas"]) {
    const t = strings(this.language);
    const { name } = zone;
    const names = areas
      .filter(({ area_id }) => zone.areas.includes(area_id))
      .map((area) => area.name)
      .join(", ");
    if (zone.kind === "floor") return listItem(icon(mdiLayersOutline), name, [t("floor"), names]);
    const actions = [
      iconButton(mdiPencilOutline, t("edit", { name }), () => (this.draft = zone)),
      iconButton(mdiDeleteOutline, t("delete", { name }), () => (this.doomed = zone)),
    ];
    return listItem(icon(mdiSelectGroup), name, [names], this.isAdmin ? actions : nothing);
  }

  private renderDraft(draft: Draft) {
    const t = strings(this.language);
    const { zones = [], areas = [] } = this.zones.value ?? {};
    const name = draft.name.trim().toLowerCase();
    const saved = zones.find((zone) => zone.zone_id === draft.zone_id);
    // A zone may keep its name when a floor has since been given the same.
    const isTaken =
      name !== saved?.name.toLowerCase() && zones.some((zone) => zone.name.toLowerCase() === name);
    // An area may have been deleted while this is open.
    const chosen = draft.areas.filter((id) => areas.some(({ area_id }) => area_id === id));
    const toggle = (id: string) => {
      const others = draft.areas.filter((area) => area !== id);
      this.draft = { ...draft, areas: draft.areas.includes(id) ? others : [...others, id] };
    };
    return html`<home-copilot-dialog
      .hass=${this.hass}
      heading=${saved ? t("edit", { name: saved.name }) : t("add")}
      confirm=${t("save")}
      ?incomplete=${!name || isTaken || !chosen.length}
      .action=${() => this.save({ ...draft, areas: chosen })}
      @closed=${() => (this.draft = undefined)}
    >
      <label class="stack">
        <span class="small secondary">${t("name")}</span>
        <input
          class="field"
          .value=${draft.name}
          @input=${(event: Event) => (this.draft = { ...draft, name: (event.target as HTMLInputElement).value })}
        />
      </label>
      ${isTaken ? notice("warning", t("taken")) : nothing}
      <div role="group" aria-label=${t("areas")}>
        <h4>${t("areas")}</h4>
        <div class="wrap">
          ${areas.map((area) => chip(area.name, draft.areas.includes(area.area_id), () => toggle(area.area_id)))}
        </div>
      </div>
    </home-copilot-dialog>`;
  }

  private renderDeletion(zone: Zone) {
    const t = strings(this.language);
    return html`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${t("delete_heading", { name: zone.name })}
      confirm=${t("delete_confirm")}
      .action=${() => this.save({ ...zone, areas: [] })}
      @closed=${() => (this.doomed = undefined)}
    >
      <p>${t("delete_hint")}</p>
    </home-copilot-dialog>`;
  }

  static override styles = pageStyles;
}
