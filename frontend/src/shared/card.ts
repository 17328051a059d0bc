import { css, html, nothing, type CSSResultGroup } from "lit";
import { state } from "lit/decorators.js";

import { commonStrings } from "./common-strings";
import { CopilotElement, element } from "./element";
import { pageHass, type HomeAssistant } from "./hass";
import { pageLanguage, type Language } from "./strings";
import { sharedStyles } from "./styles";

export interface CardConfig {
  type?: string;
  title?: string;
}

export interface GridOptions {
  columns?: number | "full";
  rows?: number | "auto";
  min_columns?: number;
  min_rows?: number;
}

/** A field of the visual editor. `selector` is one of Home Assistant's. */
export interface Option {
  name: string;
  label: string;
  helper?: string;
  selector: object;
  /** A better selector, whose choices have to be fetched. If that fails, `selector` stands in. */
  loadSelector?: (hass: HomeAssistant) => Promise<object>;
  default?: unknown;
}

interface CardDescription {
  name: string;
  description: string;
  options: Option[];
}

declare global {
  interface Window {
    customCards?: { type: string; name: string; description: string; preview: boolean }[];
  }
}

export abstract class CopilotCard<Config extends CardConfig = CardConfig> extends CopilotElement {
  static override styles: CSSResultGroup = [
    sharedStyles,
    css`
      :host {
        height: 100%;
      }
      ha-card {
        display: flex;
        flex-direction: column;
        height: 100%;
        overflow: hidden;
      }
    `,
  ];

  @state() protected config = {} as Config;

  /** An override throws an `Error` that names the option that is wrong. */
  setConfig(config: Config): void {
    this.config = config;
  }

  abstract getCardSize(): number;

  abstract getGridOptions(): GridOptions;

  protected abstract renderContent(): unknown;

  protected override render(): unknown {
    const { title } = this.config;
    return html`<ha-card
      >${title ? html`<h2 class="card-title">${title}</h2>` : nothing}${this.renderContent()}</ha-card
    >`;
  }
}

async function loaded({ loadSelector, ...option }: Option): Promise<Option> {
  const hass = pageHass();
  const selector = hass && (await loadSelector?.(hass).catch(() => undefined));
  return selector ? { ...option, selector } : option;
}

async function editorForm(options: Option[]) {
  const title: Option = {
    name: "title",
    label: commonStrings(pageLanguage())("title"),
    selector: { text: {} },
  };
  return {
    schema: [title, ...(await Promise.all(options.map(loaded)))],
    computeLabel: (option: Option) => option.label,
    computeHelper: (option: Option) => option.helper,
  };
}

/** Home Assistant's editor leaves a dropdown blank unless the configuration names its value. */
function chosenDefaults(options: Option[]) {
  const dropdowns = options.filter((option) => "select" in option.selector && option.default !== undefined);
  return Object.fromEntries(dropdowns.map((option) => [option.name, option.default]));
}

/** Defines a card, with its entry in the card picker and its visual editor. */
export function card(tag: string, describe: (language: Language) => CardDescription) {
  return (constructor: CustomElementConstructor): void => {
    if (customElements.get(tag)) return;
    Object.assign(constructor, {
      getConfigForm: () => editorForm(describe(pageLanguage()).options),
      getStubConfig: () => chosenDefaults(describe(pageLanguage()).options),
    });
    element(tag)(constructor);
    // Getters, because the user's language is not known yet.
    (window.customCards ??= []).push({
      type: tag,
      preview: true,
      get name() {
        return describe(pageLanguage()).name;
      },
      get description() {
        return describe(pageLanguage()).description;
      },
    });
  };
}
