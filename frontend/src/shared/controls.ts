/** Small templates in Home Assistant's look. Its own controls are not public, and load only on some pages. */

import { mdiChevronDown } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

/** `path` is an icon of `@mdi/js`, or a name such as `mdi:cog`, which keeps an intricate one out of the bundle. */
export function icon(path: string): TemplateResult {
  if (path.startsWith("mdi:")) return html`<ha-icon class="icon" .icon=${path}></ha-icon>`;
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export function iconButton(
  path: string,
  label: string,
  onClick: () => unknown,
  disabled = false,
): TemplateResult {
  return html`<button
    type="button"
    class="icon-button"
    ?disabled=${disabled}
    aria-label=${label}
    title=${label}
    @click=${onClick}
  >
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
export function chip(label: string, pressed: boolean, onClick: () => unknown, path?: string): TemplateResult {
  return html`<button type="button" class="chip" aria-pressed=${pressed} @click=${onClick}>
    ${path ? icon(path) : nothing}${label}
  </button>`;
}

/** A link to another page of Home Assistant, whose router follows it without a page load. */
export function link(label: string, path: string, look: ButtonOptions["look"] = "plain"): TemplateResult {
  return html`<a class="button ${look}" href=${path}>${label}</a>`;
}

/** Something that most readers can do without, behind a line that opens it. */
export function fold(label: unknown, content: unknown): TemplateResult {
  return html`<details class="fold">
    <summary>${label}${icon(mdiChevronDown)}</summary>
    ${content}
  </details>`;
}

export function meter(label: string, share: number): TemplateResult {
  const percent = Math.round(100 * share);
  return html`<div class="meter" role="progressbar" aria-label=${label} aria-valuenow=${percent}>
    <span style="width: ${percent}%"></span>
  </div>`;
}

export function searchField(label: string, onInput: (text: string) => void): TemplateResult {
  return html`<input
    class="field grow"
    type="search"
    maxlength="200"
    aria-label=${label}
    placeholder=${label}
    @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)}
  />`;
}

export function checkbox(
  label: string | TemplateResult,
  checked: boolean,
  onChange: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="row">
    <input type="checkbox" .checked=${checked} @change=${() => onChange(!checked)} />
    ${label}
  </label>`;
}

export type Choice = readonly [value: string, name: string];

export interface ChoiceGroup {
  heading: string;
  choices: Choice[];
}

export function options(choices: (Choice | ChoiceGroup)[], chosen: string): unknown[] {
  return choices.map((each) => {
    if (!("heading" in each))
      // Lit reuses an option for another choice, and the browser may have changed which is selected.
      return html`<option value=${each[0]} .selected=${live(each[0] === chosen)}>${each[1]}</option>`;
    return each.choices.length
      ? html`<optgroup label=${each.heading}>${options(each.choices, chosen)}</optgroup>`
      : nothing;
  });
}

export function select(
  label: string,
  choices: (Choice | ChoiceGroup)[],
  chosen: string,
  onChange: (value: string) => void,
): TemplateResult {
  return html`<select
    class="field"
    aria-label=${label}
    @change=${(event: Event) => onChange((event.target as HTMLSelectElement).value)}
  >
    ${options(choices, chosen)}
  </select>`;
}
