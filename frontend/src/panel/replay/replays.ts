import type { ReactiveController } from "lit";

import { asProblem, Problem, subscribe } from "../../shared/api";
import type { CopilotElement } from "../../shared/element";
import type { Replayed, ReplayRequest } from "../../shared/replay";

/** The replays of an automation as it is saved and as it was edited, over the same days. */
export class Replays implements ReactiveController {
  saved?: Replayed;
  edited?: Replayed;
  /** The YAML that `edited` is of. */
  editedYaml?: string;
  problem?: Problem;
  /** From 0 to 1, while a replay runs. */
  progress?: number | "waiting";

  private stop?: () => void;

  constructor(private readonly host: CopilotElement) {
    host.addController(this);
    // Home Assistant ends the replay with the socket, and nothing tells of that.
    host.hassListeners.add(() => {
      if (this.stop && !host.hass.connected) this.cancel(new Problem("offline", ""));
    });
  }

  hostDisconnected(): void {
    this.cancel();
  }

  clear(): void {
    this.cancel();
    this.saved = this.edited = this.editedYaml = undefined;
  }

  cancel(problem?: Problem): void {
    this.stop?.();
    [this.stop, this.progress, this.problem] = [undefined, undefined, problem];
    this.host.redraw();
  }

  /** Without `entity_id`, the YAML is that of a new automation. */
  async run(entity_id: string | undefined, yaml: string | undefined, days: number): Promise<void> {
    this.cancel();
    this.edited = this.editedYaml = undefined;
    if (entity_id && !this.saved) {
      const saved = await this.replay({ entity_id, days });
      if (!saved) return;
      this.saved = saved;
    }
    if (yaml !== undefined) {
      const period = this.saved ? { start: this.saved.start, end: this.saved.end } : { days };
      const edited = await this.replay({ entity_id, config: yaml, ...period });
      if (!edited) return;
      [this.edited, this.editedYaml] = [edited, yaml];
    }
    this.cancel();
  }

  /** Resolves to nothing if it fails or is cancelled. */
  private replay(request: ReplayRequest): Promise<Replayed | undefined> {
    return new Promise((resolve) => {
      const subscribed = subscribe(this.host.hass, "replay", request, (event) => {
        if (this.stop !== stop) return;
        if (event.type === "error") this.cancel(new Problem(event.code, event.message));
        else if (event.type === "result") resolve(event.result);
        else this.progress = event.type === "waiting" ? "waiting" : event.percent / 100;
        this.host.redraw();
      });
      const stop = () => {
        resolve(undefined);
        subscribed.then(
          (end) => end(),
          () => undefined,
        );
      };
      subscribed.catch((thrown: unknown) => this.stop === stop && this.cancel(asProblem(thrown)));
      this.stop?.();
      [this.stop, this.progress] = [stop, 0];
      this.host.redraw();
    });
  }
}
