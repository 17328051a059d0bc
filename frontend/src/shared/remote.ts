import type { ReactiveController } from "lit";

import { asProblem, type Problem } from "./api";
import type { CopilotElement } from "./element";
import { loadingState, problemState } from "./states";
import { RETRY_MILLISECONDS, statusFeed } from "./status";

interface Source<Value> {
  load: () => Promise<Value>;
  /** Loads again when this changes, as JSON. */
  inputs?: () => unknown;
  /** It holds states and readings, of whose changes the status does not tell. */
  isLive?: boolean;
}

const LIVE_MILLISECONDS = 30_000;

/** Data from the sidecar that keeps itself fresh. What was loaded last stays on show while it loads again. */
export class Remote<Value> implements ReactiveController {
  value?: Value;
  problem?: Problem;

  private loadedFor?: string;
  private shownFor?: string;
  private latest = 0;
  private retry?: number;

  constructor(
    private readonly host: CopilotElement,
    private readonly source: Source<Value>,
  ) {
    host.addController(this);
    host.hassListeners.add(() => {
      if (!host.isConnected) return;
      statusFeed.listen(host.hass, this.loadIfStale);
      this.loadIfStale();
    });
  }

  /** What is on show was loaded for other inputs than the present ones. */
  get isBehind(): boolean {
    return this.shownFor !== JSON.stringify(this.source.inputs?.());
  }

  hostConnected(): void {
    this.host.redraw();
  }

  hostDisconnected(): void {
    statusFeed.leave(this.loadIfStale);
    clearTimeout(this.retry);
    this.loadedFor = undefined;
  }

  /** Never rejects: a failure becomes `problem`. */
  async reload(): Promise<void> {
    clearTimeout(this.retry);
    const turn = ++this.latest;
    const inputs = JSON.stringify(this.source.inputs?.());
    const outcome = await this.source.load().then(
      (value) => ({ value, problem: undefined }),
      (thrown: unknown) => ({ value: undefined, problem: asProblem(thrown) }),
    );
    if (turn !== this.latest) return;
    this.shownFor = inputs;
    ({ value: this.value, problem: this.problem } = outcome);
    if (this.host.isConnected && (this.problem?.mayPass || this.source.isLive)) {
      const pause = this.problem?.mayPass ? RETRY_MILLISECONDS : LIVE_MILLISECONDS;
      this.retry = setTimeout(() => void this.reload(), pause);
    }
    this.host.redraw();
  }

  /** The content, or the state that stands in for it. */
  render(content: (value: Value) => unknown): unknown {
    if (this.problem) return problemState(this.host.language, this.problem, () => void this.reload());
    return this.value === undefined ? loadingState(this.host.language) : content(this.value);
  }

  private readonly loadIfStale = (): void => {
    const { condition } = statusFeed;
    const wanted =
      condition &&
      JSON.stringify([
        condition.connection,
        condition.status?.revision,
        this.host.locale,
        this.source.inputs?.(),
      ]);
    if (wanted === this.loadedFor) return;
    this.loadedFor = wanted;
    if (wanted) void this.reload();
  };
}
