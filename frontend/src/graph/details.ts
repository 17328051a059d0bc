import { mdiClose, mdiOpenInNew } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";

import { call, type Reply } from "../shared/api";
import { button, iconButton, link as pageLink } from "../shared/controls";
import { CopilotElement, element } from "../shared/element";
import { fire, showMoreInfo, type HomeAssistant } from "../shared/hass";
import { Remote } from "../shared/remote";
import { loadingState } from "../shared/states";
import { sharedStyles } from "../shared/styles";
import "../shared/week-hours";
import { captionOf, linksOf } from "./focus-scene";
import {
  entityIdOf,
  isFlow,
  isLink,
  otherEnd,
  type Link,
  type Node,
  type Origin,
  type Selection,
} from "./model";
import { nodeIcon, row, rowStyles, stroke } from "./rows";
import { strings } from "./strings";

const PAGE = 12;

type Detail = Reply<"graph_detail">;
type Step = Detail["before"][number];

/** The evidence for what is selected, and the chain before and after it. Fires `graph-select`. */
@element("home-copilot-graph-details")
export class Details extends CopilotElement {
  @property({ attribute: false }) selected!: Selection;

  @state() private linksShown = PAGE;
  @query("h3") private heading?: HTMLElement;

  private readonly detail: Remote<Detail & { key: string }> = new Remote(this, {
    load: async () => {
      const { selected, locale } = this;
      const subject = isLink(selected) ? selected.subject : { node: selected.key };
      return {
        key: selected.key,
        ...(await call(this.hass, "graph_detail", { ...subject, ...locale })),
      };
    },
    inputs: () => this.selected.key,
  });

  private get t() {
    return strings(this.language);
  }

  override focus(): void {
    void this.updateComplete.then(() => this.heading?.focus());
  }

  protected override hassMatters(old: HomeAssistant): boolean {
    const id = (isLink(this.selected) ? undefined : entityIdOf(this.selected)) ?? "";
    return super.hassMatters(old) || old.states[id] !== this.hass.states[id];
  }

  protected override willUpdate(changed: PropertyValues): void {
    if ((changed.get("selected") as Selection | undefined)?.key === this.selected.key) return;
    if (changed.has("selected")) [this.linksShown, this.scrollTop] = [PAGE, 0];
  }

  protected override render() {
    const { selected } = this;
    const [picture, name, caption] = isLink(selected)
      ? this.linkHeading(selected)
      : this.nodeHeading(selected);
    return html`<header class="row">
        <span class="badge">${picture}</span>
        <div class="grow">
          <h3 tabindex="-1">${name}</h3>
          <p class="small secondary">${caption}</p>
        </div>
        ${iconButton(mdiClose, this.common("close"), () => fire(this, "graph-select"))}
      </header>
      ${this.detail.render((detail) => (detail.key === selected.key ? this.content(detail) : loadingState(this.language)))}`;
  }

  private nodeHeading(node: Node) {
    const state = node.type === "entity" ? this.hass.states[node.id] : undefined;
    const caption = [captionOf(node, this.t), state && this.hass.formatEntityState(state)];
    return [nodeIcon(this.hass, node), node.name, caption.filter(Boolean).join(" · ")];
  }

  private linkHeading({ habit, origin, confidence }: Link) {
    return [stroke(origin), this.t(habit ? "pattern" : "link"), this.certainty(origin, confidence)];
  }

  private certainty(origin: Origin, confidence: number): string {
    const name = this.t(origin);
    return origin === "explicit" ? name : `${name} · ${this.formats.percent(confidence)}`;
  }

  private content({ title, evidence, entity_id: entityId, habit, before, after }: Detail) {
    const { selected, t } = this;
    return html`<div class="evidence stack">
        ${isLink(selected) ? html`<p class="claim">${title}</p>` : nothing}
        <ul class="secondary" aria-label=${t("evidence")}>
          ${evidence.map((sentence) => html`<li>${sentence}</li>`)}
        </ul>
        ${
          habit?.evidence.week_hours.length
            ? html`<home-copilot-week-hours
                .hass=${this.hass}
                .counts=${habit.evidence.week_hours}
              ></home-copilot-week-hours>`
            : nothing
        }
        <div>${this.wayToHomeAssistant(entityId)}</div>
      </div>
      ${this.section(
        t("before"),
        [...before].reverse().map((step) => this.step(step)),
      )}
      ${this.section(
        t("after"),
        after.map((step) => this.step(step)),
      )}
      ${isLink(selected) ? this.ends(selected) : this.links(selected)}`;
  }

  private wayToHomeAssistant(entityId: string | null) {
    const { selected, t } = this;
    if (entityId && this.hass.states[entityId]) {
      return button(t("more_info"), () => showMoreInfo(this, entityId), {
        look: "filled",
        icon: mdiOpenInNew,
      });
    }
    if (isLink(selected) || !this.isAdmin) return nothing;
    const id = encodeURIComponent(selected.id);
    if (selected.type === "area" && selected.id in this.hass.areas)
      return pageLink(t("more_info"), `/config/areas/area/${id}`, "filled");
    if (selected.type === "device" && selected.id in this.hass.devices)
      return pageLink(t("more_info"), `/config/devices/device/${id}`, "filled");
    return nothing;
  }

  private step({ key, description, source_type: origin, confidence, hops }: Step) {
    const distance = hops > 1 ? ` · ${this.t("hops", { count: hops })}` : "";
    return row(key, stroke(origin), description, this.certainty(origin, confidence) + distance);
  }

  private ends({ from, to }: Link) {
    const ends = [...new Set([from, to])].filter((node) => !node.moment);
    const rows = ends.map((node) =>
      row(node.key, nodeIcon(this.hass, node), node.name, captionOf(node, this.t)),
    );
    return this.section(this.t("ends"), rows);
  }

  /** Those that the chain has not named. */
  private links(node: Node) {
    const links = linksOf(node).filter(
      (link) => !isFlow(link) || link.type === "correlates" || (node.type === "automation" && !link.habit),
    );
    const rows = links.slice(0, this.linksShown).map((link) => {
      const other = otherEnd(link, node);
      const caption = `${captionOf(other, this.t)} · ${this.certainty(link.origin, link.confidence)}`;
      return row(link.key, nodeIcon(this.hass, other), other.name, caption);
    });
    const count = links.length - rows.length;
    const more = count ? button(this.t("more", { count }), () => (this.linksShown += 4 * PAGE)) : nothing;
    return [this.section(this.t("links"), rows), more];
  }

  private section(name: string, rows: unknown[]) {
    return rows.length
      ? html`<section>
          <h4>${name}</h4>
          <ul>
            ${rows}
          </ul>
        </section>`
      : nothing;
  }

  static override styles = [
    sharedStyles,
    rowStyles,
    css`
      :host {
        padding-bottom: 8px;
        overflow-y: auto;
        scrollbar-width: thin;
      }
      header.row {
        position: sticky;
        top: 0;
        z-index: 1;
        gap: 12px;
        padding-block: 12px;
        padding-inline: 16px 8px;
        background: var(--card-background-color);
        --badge-color: var(--copilot-resting);
      }
      h3:focus-visible {
        outline: none;
      }
      .evidence {
        padding: 0 16px;
        line-height: 1.45;
      }
      .evidence ul {
        padding-inline-start: 18px;
        list-style: disc;
      }
      .evidence > div:not(:has(*)) {
        display: none;
      }
      h4 {
        margin: 16px 16px 2px;
      }
      :host > .button {
        margin-inline: 40px;
      }
    `,
  ];
}
