import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { call, type Reply } from "../../shared/api";
import { checkbox, searchField, select, type Choice } from "../../shared/controls";
import "../../shared/dialog";
import { CopilotElement, element } from "../../shared/element";
import { Remote } from "../../shared/remote";
import { pageStyles } from "../page";
import { CATEGORIES, type Correction, type Thing } from "./model";
import { strings } from "./strings";

type Choices = Reply<"thing_choices">;

const MOST_SHOWN = 30;

/** The dialog for a thing's name and kind or, with an `aspect`, for its sources. Fires `closed`. */
@element("home-copilot-thing-editor")
export class ThingEditor extends CopilotElement {
  @property({ attribute: false }) thing!: Thing;
  @property({ attribute: false }) aspect?: string;
  @property({ attribute: false }) save!: (said: Correction) => Promise<void>;

  @state() private name?: string;
  @state() private kind?: string;
  @state() private added = "";
  @state() private picked?: string[];
  @state() private sought = "";

  private readonly choices: Remote<Choices> = new Remote(this, {
    load: () =>
      call(this.hass, "thing_choices", {
        thing_id: this.thing.id,
        aspect: this.chosen || null,
        ...this.locale,
      }),
    inputs: () => this.chosen,
  });

  private get chosen(): string | undefined {
    return this.aspect === "" ? this.added : this.aspect;
  }

  private get sources(): string[] {
    const shown = this.thing.aspects.find(({ aspect }) => aspect === this.chosen);
    return shown?.sources.map(({ entity_id }) => entity_id) ?? [];
  }

  /** Only what was changed, so that the rest goes on following Home Assistant. */
  private get said(): Correction | undefined {
    const { thing, chosen, picked, sources } = this;
    if (chosen !== undefined) {
      const isSame = !picked || String([...picked].sort()) === String([...sources].sort());
      return isSame ? undefined : { sources: { [chosen]: picked } };
    }
    const name = this.name?.trim() === thing.name ? undefined : this.name?.trim();
    const kind = this.kind === thing.kind ? undefined : this.kind;
    return name === "" || !(name ?? kind) ? undefined : { name, kind };
  }

  protected override render() {
    const t = strings(this.language);
    const { said, thing, aspect } = this;
    const aspectName = thing.aspects.find((each) => each.aspect === aspect)?.name;
    return html`<home-copilot-dialog
      .hass=${this.hass}
      heading=${aspectName ? t("source_of", { name: aspectName }) : t(aspect === "" ? "add_source" : "edit_heading", { name: thing.name })}
      confirm=${t("save")}
      ?incomplete=${!said}
      .action=${() => said && this.save(said)}
      @closed=${() => this.dispatchEvent(new Event("closed"))}
    >
      ${aspect === undefined ? this.renderName() : nothing}
      ${this.choices.render((choices) => (aspect === undefined ? this.renderKind(choices) : this.renderSources(choices)))}
    </home-copilot-dialog>`;
  }

  private renderName() {
    return html`<label class="stack">
      <span class="small secondary">${strings(this.language)("name")}</span>
      <input
        class="field"
        maxlength="100"
        .value=${this.name ?? this.thing.name}
        @input=${(event: Event) => (this.name = (event.target as HTMLInputElement).value)}
      />
    </label>`;
  }

  private renderKind({ kinds }: Choices) {
    const t = strings(this.language);
    if (!kinds.length) return nothing;
    const groups = CATEGORIES.map((category) => ({
      heading: t(category),
      choices: kinds.filter((each) => each.category === category).map(({ key, name }): Choice => [key, name]),
    }));
    return html`<label class="stack">
      <span class="small secondary">${t("kind")}</span>
      ${select(t("kind"), groups, this.kind ?? this.thing.kind, (kind) => (this.kind = kind))}
    </label>`;
  }

  private renderSources({ aspects, entities }: Choices) {
    const t = strings(this.language);
    const free = aspects.filter(({ key }) => !this.thing.aspects.some(({ aspect }) => aspect === key));
    const choices = [["", t("choose")] as const, ...free.map(({ key, name }): Choice => [key, name])];
    const choose = (key: string) => ([this.added, this.picked] = [key, undefined]);
    return html`${this.aspect === "" ? select(t("aspect"), choices, this.added, choose) : nothing}
    ${this.chosen ? this.renderEntities(entities, aspects.find(({ key }) => key === this.chosen)?.several) : nothing}`;
  }

  private renderEntities(entities: Choices["entities"], several = false) {
    const t = strings(this.language);
    const picked = this.picked ?? this.sources;
    const words = this.sought.toLowerCase().split(/\s+/);
    const found = entities.filter(({ entity_id, name, area }) => {
      const text = `${name} ${area ?? ""} ${entity_id}`.toLowerCase();
      return picked.includes(entity_id) || words.every((word) => text.includes(word));
    });
    const shown = found.filter(({ entity_id }, place) => place < MOST_SHOWN || picked.includes(entity_id));
    const pick = (id: string, isOn: boolean) =>
      (this.picked = isOn ? [...(several ? picked : []), id] : picked.filter((other) => other !== id));
    return html`<p class="small secondary">${t(several ? "sources_hint" : "source_hint")}</p>
      <div class="row">${searchField(t("search_entities"), (text) => (this.sought = text))}</div>
      <div class="entities stack">
        ${repeat(
          shown,
          ({ entity_id }) => entity_id,
          ({ entity_id: id, name, area }) =>
            checkbox(
              html`<span class="grow"
                >${name}<br /><span class="small secondary">${area ? `${area} · ` : ""}${id}</span></span
              >`,
              picked.includes(id),
              (isOn) => pick(id, isOn),
            ),
        )}
        ${found.length > shown.length ? html`<p class="small secondary">${t("more_entities", { count: found.length - shown.length })}</p>` : nothing}
        ${found.length ? nothing : html`<p class="secondary">${t("no_entity")}</p>`}
      </div>`;
  }

  static override styles = [
    pageStyles,
    css`
      :host {
        display: contents;
      }
      .entities {
        height: min(320px, 36vh);
        padding: 2px;
        overflow-y: auto;
        overflow-wrap: anywhere;
        line-height: 1.3;
      }
    `,
  ];
}
