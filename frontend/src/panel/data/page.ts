import {
  mdiCommentTextOutline,
  mdiDeleteOutline,
  mdiDevices,
  mdiMagnify,
  mdiShapeOutline,
  mdiTextureBox,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { asProblem, call, type Fields, type Reply } from "../../shared/api";
import { button, checkbox, chip, icon, iconButton, searchField } from "../../shared/controls";
import "../../shared/dialog";
import { CopilotElement, element } from "../../shared/element";
import { entityIcon } from "../../shared/entry";
import { toast } from "../../shared/hass";
import { Remote } from "../../shared/remote";
import { emptyState, problemText } from "../../shared/states";
import type { Forgettable, Overview, Stored } from "../overview";
import { listItem, pageStyles, section } from "../page";
import { PAGE_SIZE, pager } from "../pager";
import { strings } from "./strings";

const KINDS = {
  areas: { icon: mdiTextureBox, id: "area_id" },
  devices: { icon: mdiDevices, id: "device_id" },
  entities: { icon: mdiShapeOutline, id: "entity_id" },
} as const;
type Kind = keyof typeof KINDS;

/** What was forgotten for good. */
type KeptOut = Reply<"list_forgotten">["forgotten"][number];

/** What the user is being asked whether to forget. */
interface Erasure {
  heading: string;
  about?: string;
  /** With `keep_learning` among them, the user may choose that. */
  fields: Fields<"forget">;
  isUnderstood?: boolean;
}

@element("home-copilot-data")
export class DataPage extends CopilotElement {
  @state() private kind: Kind = "areas";
  @state() private text = "";
  @state() private offset = 0;
  @state() private erasure?: Erasure;

  private readonly overview: Remote<Overview> = new Remote(this, {
    load: () => call(this.hass, "overview", { include_entities: true, language: this.language }),
  });

  private readonly keptOut: Remote<Reply<"list_forgotten">> = new Remote(this, {
    load: async () => (this.isAdmin ? call(this.hass, "list_forgotten", {}) : { forgotten: [] }),
  });

  private get t() {
    return strings(this.language);
  }

  private async forget({ fields }: Erasure): Promise<void> {
    await call(this.hass, "forget", fields);
    toast(this, this.t("forgotten"));
    this.offset = 0;
    await Promise.all([this.overview.reload(), this.keptOut.reload()]);
  }

  private async letIn({ digest, name }: KeptOut): Promise<void> {
    try {
      await call(this.hass, "let_in", { digest });
      toast(this, this.t("let_in_done", { name }));
    } catch (thrown) {
      toast(this, problemText(this.language, asProblem(thrown)));
    }
    await Promise.all([this.overview.reload(), this.keptOut.reload()]);
  }

  protected override render() {
    const { t } = this;
    const overview = this.overview.value;
    const keptOut = this.keptOut.value?.forgotten;
    const everything = button(
      t("forget_everything"),
      () => (this.erasure = { heading: t("everything_heading"), fields: { everything: true } }),
      { look: "danger" },
    );
    return html`${section(
      t("heading"),
      t("hint"),
      this.overview.render(({ stored }) => this.renderStored(stored)),
    )}
    ${overview?.preferences.length ? section(t("preferences"), "", this.renderPreferences(overview)) : nothing}
    ${keptOut?.length ? section(t("kept_out"), t("kept_out_hint"), this.renderKeptOut(keptOut)) : nothing}
    ${overview?.forgettable ? section(t("things"), "", this.renderThings(overview.forgettable[this.kind])) : nothing}
    ${overview && this.isAdmin ? section(t("everything"), t("everything_hint"), html`<div class="tools">${everything}</div>`) : nothing}
    ${this.erasure ? this.renderErasure(this.erasure) : nothing}`;
  }

  private renderStored(stored: Stored) {
    const { t, formats } = this;
    const figure = (name: string, value: string) =>
      html`<div>
        <dt class="small secondary">${name}</dt>
        <dd>${value}</dd>
      </div>`;
    const counts = ["events", "entities", "days", "habits"] as const;
    return html`<div class="tools stack">
      <dl>
        ${counts.map((name) => figure(t(`stored_${name}`), formats.number(Math.round(stored[name]))))}
        ${stored.database_bytes === null ? nothing : figure(t("stored_bytes"), formats.bytes(stored.database_bytes))}
      </dl>
      <p>
        ${
          stored.keep_days
            ? t("retention", { learn: stored.learn_days, keep: stored.keep_days })
            : t("no_retention", { learn: stored.learn_days })
        }
        ${t("never")}
      </p>
      <p>
        ${t("excluding")}
        ${stored.excluded_entities ? t("excluded", { count: stored.excluded_entities }) : nothing}
      </p>
    </div>`;
  }

  private forgetButton(name: string, erasure: Erasure) {
    return this.isAdmin
      ? iconButton(mdiDeleteOutline, this.t("forget_named", { name }), () => (this.erasure = erasure))
      : nothing;
  }

  private renderPreferences({ preferences }: Overview) {
    return html`<ul class="divided">
      ${preferences.map(({ id, text, user, at }) => {
        const erasure = {
          heading: this.t("forget_preference"),
          about: text,
          fields: { preference_ids: [id] },
        };
        return listItem(
          icon(mdiCommentTextOutline),
          text,
          [user, this.formats.date(at)],
          this.forgetButton(text, erasure),
        );
      })}
    </ul>`;
  }

  private renderKeptOut(things: KeptOut[]) {
    return html`<ul class="divided">
      ${things.map((thing) =>
        listItem(
          icon(KINDS[thing.kind].icon),
          thing.name,
          [thing.entity_id],
          button(this.t("let_in"), () => this.letIn(thing)),
        ),
      )}
    </ul>`;
  }

  private renderThings(things: Forgettable[]) {
    const { t, offset } = this;
    const wanted = this.text.trim().toLowerCase();
    const found = things.filter(({ name, entity_id = "" }) =>
      `${name} ${entity_id}`.toLowerCase().includes(wanted),
    );
    return html`<div class="wrap tools">
        ${(Object.keys(KINDS) as Kind[]).map((kind) => chip(t(kind), kind === this.kind, () => ([this.kind, this.offset] = [kind, 0])))}
        ${searchField(t("search"), (text) => ([this.text, this.offset] = [text, 0]))}
      </div>
      <ul class="divided">
        ${found.slice(offset, offset + PAGE_SIZE).map((thing) => this.renderThing(thing))}
      </ul>
      ${found.length ? nothing : emptyState(mdiMagnify, t("no_match"))}
      ${pager(this.language, offset, found.length, (to) => (this.offset = to))}`;
  }

  private renderThing(thing: Forgettable) {
    const { t } = this;
    const { id } = KINDS[this.kind];
    const { name, events, habits } = thing;
    const facts = [
      // Many things share a name, and what is erased does not come back.
      id === "device_id" ? this.hass.areas[thing.area_id ?? ""]?.name : thing.entity_id,
      t("events", { count: events }),
      habits > 0 && t("habits", { count: habits }),
      thing.removed && t("removed"),
    ];
    const erasure = {
      heading: t("forget_heading", { name }),
      about: facts.filter(Boolean).join(" · "),
      fields: { [`${id}s`]: [thing[id]], keep_learning: true },
    };
    return listItem(this.symbolOf(thing), name, facts, this.forgetButton(name, erasure));
  }

  private symbolOf({ entity_id, area_id }: Forgettable) {
    const fallback = KINDS[this.kind].icon;
    if (entity_id) return entityIcon(this.hass, { entity_id }, fallback);
    const own = this.kind === "areas" && this.hass.areas[area_id ?? ""]?.icon;
    return own ? html`<ha-icon .icon=${own}></ha-icon>` : icon(fallback);
  }

  private renderErasure(erasure: Erasure) {
    const { t } = this;
    const { fields, isUnderstood = false } = erasure;
    const choice = (keep_learning: boolean) =>
      html`<label class="row">
        <input
          type="radio"
          name="future"
          .checked=${fields.keep_learning === keep_learning}
          @change=${() => (this.erasure = { ...erasure, fields: { ...fields, keep_learning } })}
        />
        ${t(keep_learning ? "keep_learning" : "keep_out")}
      </label>`;
    return html`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${erasure.heading}
      confirm=${t("forget")}
      ?incomplete=${fields.everything && !isUnderstood}
      .action=${() => this.forget(erasure)}
      @closed=${() => (this.erasure = undefined)}
    >
      ${erasure.about ? html`<p>${erasure.about}</p>` : nothing}
      ${"keep_learning" in fields ? [choice(true), choice(false)] : nothing}
      ${
        fields.everything
          ? checkbox(
              t("understood"),
              isUnderstood,
              (isUnderstood) => (this.erasure = { ...erasure, isUnderstood }),
            )
          : nothing
      }
      <p class="secondary">${t("for_good")}</p>
    </home-copilot-dialog>`;
  }

  static override styles = [
    pageStyles,
    css`
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
        gap: 8px;
      }
      dl > div {
        display: flex;
        flex-direction: column-reverse;
        padding: 12px;
        border-radius: 10px;
        background: var(--copilot-tint);
      }
      dd {
        font-size: var(--ha-font-size-2xl, 24px);
        line-height: 1.2;
      }
    `,
  ];
}
