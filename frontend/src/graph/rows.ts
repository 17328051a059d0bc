/** Nodes and links as rows of a list. A row is a button that fires `graph-select` with its key. */

import { css, html, type TemplateResult } from "lit";

import { icon } from "../shared/controls";
import { fire, type HomeAssistant } from "../shared/hass";
import { iconName, TYPE_ICONS } from "./icons";
import { entityIdOf, type Node, type Origin } from "./model";
import { STROKES } from "./palette";

export function nodeIcon(hass: HomeAssistant, node: Node): TemplateResult {
  const [name, state] = [iconName(hass, node), hass.states[entityIdOf(node) ?? ""]];
  if (name) return html`<ha-icon class="icon" .icon=${name}></ha-icon>`;
  return state
    ? html`<ha-state-icon class="icon" .hass=${hass} .stateObj=${state}></ha-state-icon>`
    : icon(TYPE_ICONS[node.type]);
}

/** A piece of line, as the canvas draws it. */
export function stroke(origin: Origin): TemplateResult {
  const { width, dash } = STROKES[origin];
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path
      d="M1.5 12h21"
      stroke-width=${width}
      stroke-dasharray=${dash.join(" ")}
      style="stroke: var(--copilot-${origin})"
    ></path>
  </svg>`;
}

export function row(
  key: string,
  picture: unknown,
  text: string,
  caption?: string,
  isCurrent = false,
): TemplateResult {
  const select = (event: Event) => fire(event.currentTarget as EventTarget, "graph-select", key);
  return html`<li>
    <button type="button" class="item" aria-current=${isCurrent} @click=${select}>
      ${picture}
      <span class="grow">${text} <span class="caption small secondary">${caption}</span></span>
    </button>
  </li>`;
}

export const rowStyles = css`
  .item {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: 44px;
    padding: 6px 16px;
    line-height: 1.4;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
  .item:hover,
  .item[aria-current="true"] {
    background: var(--copilot-tint);
  }
  .item .icon {
    color: var(--copilot-resting);
  }
  .caption {
    display: block;
  }
`;
