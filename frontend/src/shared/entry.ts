/** A row of a list that opens to show its evidence. Suggestions, findings and habits all look like this. */

import { mdiChevronDown } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";

import { icon } from "./controls";
import { entityName, showMoreInfo, type HomeAssistant } from "./hass";

interface Entry {
  /** For a list that has to find it again. */
  id?: string;
  symbol: unknown;
  tone?: "warning" | "error" | "success" | "quiet";
  title: string;
  facts: unknown;
  open?: boolean;
  body: unknown;
}

export function entry({ id, symbol, tone, title, facts, open, body }: Entry): TemplateResult {
  return html`<details class="entry" data-id=${id ?? nothing} ?open=${open}>
    <summary>
      <span class="badge ${tone ?? ""}">${symbol}</span>
      <span class="grow"><span class="title">${title}</span><span class="facts">${facts}</span></span>
      ${icon(mdiChevronDown)}
    </summary>
    <div class="stack">${body}</div>
  </details>`;
}

/** The icon that Home Assistant shows for an entity, as it looks now or in `state`. */
export function entityIcon(
  hass: HomeAssistant,
  shown: { entity_id?: string; state?: string },
  fallback: string,
): TemplateResult {
  const now = hass.states[shown.entity_id ?? ""];
  return now
    ? html`<ha-state-icon
        .hass=${hass}
        .stateObj=${{ ...now, state: shown.state ?? now.state }}
      ></ha-state-icon>`
    : icon(fallback);
}

/** Buttons that open Home Assistant's dialog for each entity that it still has. */
export function entityChips(hass: HomeAssistant, entityIds: (string | null | undefined)[]): TemplateResult[] {
  return [...new Set(entityIds)]
    .filter((id): id is string => Boolean(id && hass.states[id]))
    .map(
      (id) =>
        html`<button
          type="button"
          class="chip"
          @click=${(event: Event) => showMoreInfo(event.target as Element, id)}
        >
          ${entityName(hass, id)}
        </button>`,
    );
}

export const entryStyles = css`
  .entry {
    container-type: inline-size;
  }
  .entry > summary {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px 16px;
    outline-offset: -2px;
  }
  .entry:not([open]) > summary:hover {
    background: color-mix(in srgb, var(--copilot-tint) 50%, transparent);
  }
  .entry .badge {
    align-self: flex-start;
  }
  .title,
  .facts {
    display: block;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  .title {
    font-weight: var(--ha-font-weight-medium, 500);
  }
  .facts {
    margin-top: 2px;
    font-size: var(--ha-font-size-s, 12px);
    color: var(--secondary-text-color);
  }
  .entry > .stack {
    padding: 0 16px 16px;
  }
  .evidence {
    display: grid;
    gap: 16px 32px;
  }
  @container (min-width: 640px) {
    .entry > .stack {
      padding-inline-start: 68px;
    }
    .evidence {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
    }
  }
`;
