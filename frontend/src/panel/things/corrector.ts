import { html, nothing } from "lit";

import { asProblem } from "../../shared/api";
import { commonStrings } from "../../shared/common-strings";
import type { CopilotElement } from "../../shared/element";
import { toast } from "../../shared/hass";
import { problemText } from "../../shared/states";
import "./editor";
import { correct, type Correction, type Thing } from "./model";
import { strings } from "./strings";

/** Sends a page's corrections, and offers to undo them. `done` gets the thing's id from then on. */
export class Corrector {
  private editing?: { thing: Thing; aspect?: string };

  constructor(
    private readonly host: CopilotElement,
    private readonly done: (id: string | null, before: string) => Promise<void>,
  ) {}

  get language() {
    return this.host.language;
  }

  get isAllowed(): boolean {
    return this.host.hass.user?.is_admin ?? false;
  }

  say(thing: Thing, said: Correction): Promise<void> {
    return this.save(thing, said).catch((thrown: unknown) =>
      toast(this.host, problemText(this.language, asProblem(thrown))),
    );
  }

  /** Its name and kind, or the sources of an aspect. With "" the aspect is still to be chosen. */
  edit(thing: Thing, aspect?: string): void {
    this.editing = { thing, aspect };
    this.host.redraw();
  }

  renderDialog(): unknown {
    if (!this.editing) return nothing;
    const { thing, aspect } = this.editing;
    return html`<home-copilot-thing-editor
      .hass=${this.host.hass}
      .thing=${thing}
      .aspect=${aspect}
      .save=${(said: Correction) => this.save(thing, said)}
      @closed=${() => {
        this.editing = undefined;
        this.host.redraw();
      }}
    ></home-copilot-thing-editor>`;
  }

  async save(thing: Thing, said: Correction): Promise<void> {
    const id = await correct(this.host.hass, thing.id, said);
    // A reset takes back all that was said, so it undoes only a first correction of a thing that stays itself.
    const isUndoable = !thing.corrected && id === thing.id && !said.detach;
    const undo = () => this.say({ ...thing, corrected: true }, { reset: true });
    toast(
      this.host,
      strings(this.language)(said.reset ? "was_reset" : "saved"),
      isUndoable ? { text: commonStrings(this.language)("undo"), action: undo } : undefined,
      // An earlier offer to undo would now take this back too.
      "home-copilot-correction",
    );
    await this.done(id, thing.id);
  }
}
