/** Small templates in Home Assistant's look. Its own controls are not public, and load only on some pages. */

import { html, nothing, type TemplateResult } from "lit";

/** `path` is an icon of `@mdi/js`. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export function iconButton(path: string, label: string, onClick: () => unknown): TemplateResult {
  return html`<button type="button" class="icon-button" aria-label=${label} title=${label} @click=${onClick}>
    ${icon(path)}
  </button>`;
}

interface ButtonOptions {
  look?: "plain" | "filled" | "accent" | "danger";
  icon?: string;
  disabled?: boolean;
}

export function button(label: string, onClick: () => unknown, options: ButtonOptions = {}): TemplateResult {
  return html`<button
    type="button"
    class="button ${options.look ?? "plain"}"
    ?disabled=${options.disabled}
    @click=${onClick}
  >
    ${options.icon ? icon(options.icon) : nothing}${label}
  </button>`;
}

/** A filter that is on or off. */
export function chip(label: string, pressed: boolean, onClick: () => unknown): TemplateResult {
  return html`<button type="button" class="chip" aria-pressed=${pressed} @click=${onClick}>${label}</button>`;
}

/** A link to another page of Home Assistant, whose router follows it without a page load. */
export function link(label: string, path: string): TemplateResult {
  return html`<a class="button plain" href=${path}>${label}</a>`;
}
