import { mdiChevronDown, mdiChevronUp } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { button, icon } from "../shared/controls";
import { CopilotElement, element } from "../shared/element";
import type { HomeAssistant } from "../shared/hass";
import { sharedStyles } from "../shared/styles";
import type { Matches } from "./filter";
import type { Graph, Link, Node, Selection } from "./model";
import { intoRooms } from "./rooms";
import { nodeIcon, row, rowStyles, stroke } from "./rows";
import { strings } from "./strings";

const PAGE = 25;

/** What the picture shows, for keyboards and screen readers: the habits, then each room's things. */
@element("home-copilot-graph-list")
export class List extends CopilotElement {
  @property({ attribute: false }) graph!: Graph;
  @property({ attribute: false }) found!: Matches;
  @property({ attribute: false }) selected?: Selection;

  /** How many rows the user asked for in each section. None means that it is closed. */
  @state() private asked: Record<string, number> = {};

  private readonly listed = new Set<string>();

  protected override hassMatters(old: HomeAssistant): boolean {
    return super.hassMatters(old) || [...this.listed].some((id) => old.states[id] !== this.hass.states[id]);
  }

  protected override render() {
    const t = strings(this.language);
    const { nodes, habits, isNarrowed } = this.found;
    const habitRow = (link: Link) =>
      row(
        link.key,
        stroke(link.origin),
        link.habit?.name ?? "",
        `${t(link.origin)} · ${this.formats.percent(link.confidence)}`,
        link === this.selected,
      );
    const nodeRow = (node: Node) => {
      this.listed.add(node.id);
      const state = node.type === "entity" ? this.hass.states[node.id] : undefined;
      return row(
        node.key,
        nodeIcon(this.hass, node),
        node.name,
        state && this.hass.formatEntityState(state),
        node === this.selected,
      );
    };
    const areOpen = nodes.length <= (isNarrowed ? 4 * PAGE : PAGE);
    this.listed.clear();
    return [
      habits.length ? this.section("habits", t("all_pattern"), habits, habitRow, true) : nothing,
      intoRooms(this.graph, nodes, t).map((room) =>
        this.section(room.key, room.name, room.nodes, nodeRow, areOpen),
      ),
    ];
  }

  private section<Item>(
    key: string,
    name: string,
    items: Item[],
    rowOf: (item: Item) => unknown,
    isOpenAtFirst: boolean,
  ) {
    const count = this.asked[key] ?? (isOpenAtFirst ? PAGE : 0);
    const ask = (count: number) => () => (this.asked = { ...this.asked, [key]: count });
    const more = strings(this.language)("more", { count: items.length - count });
    return html`<section>
      <h3>
        <button type="button" class="item" aria-expanded=${count > 0} @click=${ask(count ? 0 : PAGE)}>
          <span class="grow">${name}</span>
          <span class="small secondary">${items.length}</span>
          ${icon(count ? mdiChevronUp : mdiChevronDown)}
        </button>
      </h3>
      <ul>
        ${items.slice(0, count).map(rowOf)}
      </ul>
      ${count && count < items.length ? button(more, ask(count + 4 * PAGE)) : nothing}
    </section>`;
  }

  static override styles = [
    sharedStyles,
    rowStyles,
    css`
      section {
        border-top: 1px solid var(--divider-color);
      }
      h3 {
        font-size: inherit;
      }
      h3 .item .icon {
        color: var(--secondary-text-color);
      }
      .button {
        margin: 0 40px 8px;
      }
    `,
  ];
}
