/** What the panel's own pages have in common. */

import { css, html, nothing, type TemplateResult } from "lit";

import { sharedStyles } from "../shared/styles";

export function section(heading: string, hint: unknown, content: unknown, action?: unknown): TemplateResult {
  return html`<ha-card role="region" aria-label=${heading}>
    <div class="row">
      <h2 class="card-title grow">${heading}</h2>
      <div class="section-action">${action}</div>
    </div>
    ${hint ? html`<p class="hint secondary">${hint}</p>` : nothing} ${content}
  </ha-card>`;
}

export function listItem(
  symbol: TemplateResult,
  name: string,
  facts: unknown[],
  actions?: unknown,
): TemplateResult {
  return html`<li class="item">
    ${symbol}
    <div class="grow">
      <p>${name}</p>
      <p class="small secondary">${facts.filter(Boolean).join(" · ")}</p>
    </div>
    <div class="row">${actions}</div>
  </li>`;
}

export const pageStyles = [
  sharedStyles,
  css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }
    ha-card {
      overflow: hidden;
    }
    .section-action {
      padding: 12px 12px 4px 0;
    }
    .hint {
      padding: 0 16px 8px;
    }
    .tools {
      row-gap: 12px;
      padding: 8px 16px 12px;
    }
    .tools .field {
      flex: 1 1 160px;
    }
    .tools input.field {
      flex-grow: 3;
    }
    .item {
      display: flex;
      align-items: center;
      gap: 16px;
      min-height: 60px;
      padding: 8px 8px 8px 16px;
      line-height: 1.4;
    }
    .item > :first-child {
      flex: none;
      width: 24px;
      color: var(--secondary-text-color);
    }
    .item > .row {
      gap: 0;
    }
    footer {
      padding: 4px 8px;
      border-top: 1px solid var(--divider-color);
    }
    label.row input {
      flex: none;
      width: 18px;
      height: 18px;
      margin: 0 4px 0 0;
    }
    label.stack {
      gap: 4px;
    }
  `,
];
