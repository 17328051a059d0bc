import { LitElement, type CSSResultGroup, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import { commonStrings } from "./common-strings";
import { Formats, type Locale } from "./formats";
import type { HomeAssistant } from "./hass";
import { languageOf, type Language } from "./strings";
import { sharedStyles } from "./styles";

const ALWAYS_SHOWN = [
  "language",
  "locale",
  "themes",
  "user",
  "connected",
  "entities",
  "devices",
  "areas",
] as const;

/** Like Lit's `customElement`, but a page that outlives an update may load the bundle a second time. */
export function element(tag: string) {
  return (constructor: CustomElementConstructor): void => {
    if (!customElements.get(tag)) customElements.define(tag, constructor);
  };
}

/** Hears of every `hass`, but draws again only for one that matters: a busy home sends many a second. */
export class CopilotElement extends LitElement {
  static override styles: CSSResultGroup = sharedStyles;

  @property({ attribute: false }) hass!: HomeAssistant;

  /** Told of every `hass`, drawn or not. */
  readonly hassListeners = new Set<() => void>();

  @state() private redraws = 0;

  /** Unlike `requestUpdate()`, this is not lost when a `hass` that does not matter comes at the same moment. */
  redraw(): void {
    this.redraws++;
  }

  get language(): Language {
    return languageOf(this.hass.language);
  }

  /** For requests whose replies hold sentences. */
  get locale(): Locale {
    return { language: this.language, time_format: this.formats.hasTwelveHours ? "12" : "24" };
  }

  protected get isAdmin(): boolean {
    return this.hass.user?.is_admin ?? false;
  }

  protected get common() {
    return commonStrings(this.language);
  }

  protected get formats(): Formats {
    return new Formats(this.hass);
  }

  /** Whether the change from `old` to `this.hass` calls for drawing. */
  protected hassMatters(old: HomeAssistant): boolean {
    return ALWAYS_SHOWN.some((key) => old[key] !== this.hass[key]);
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    if (!(this.hass as HomeAssistant | undefined)) return false;
    for (const listener of this.hassListeners) listener();
    const old = changed.get("hass") as HomeAssistant | undefined;
    return !old || changed.size > 1 || this.hassMatters(old);
  }
}
