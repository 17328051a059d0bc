import type { ReactiveController } from "lit";

import { asProblem, Problem, subscribe, type Progress } from "../shared/api";
import type { CopilotElement } from "../shared/element";
import type { Answer, Hypothesis } from "./model";

const MOST_TURNS = 20;

export interface Turn {
  question: string;
  /** What the sidecar has reported of its work so far. */
  steps: string[];
  hypothesis?: Hypothesis;
  answer?: Answer;
  problem?: Problem;
}

/** The questions asked in one card, and the one that is being answered. Nothing of it is stored. */
export class Conversation implements ReactiveController {
  turns: Turn[] = [];

  private last?: Answer;
  private running?: { turn: Turn; subscription: Promise<(() => void) | undefined> };

  constructor(
    private readonly host: CopilotElement,
    private readonly onAnswer?: (answer: Answer) => void,
  ) {
    host.addController(this);
    host.hassListeners.add(() => {
      if (this.running && !host.hass.connected)
        this.finish(this.running.turn, { problem: new Problem("offline", "") });
    });
  }

  get current(): Turn | undefined {
    return this.running?.turn;
  }

  hostDisconnected(): void {
    this.stop();
  }

  ask(question: string, areaId?: string): void {
    this.stop();
    const turn: Turn = { question, steps: [] };
    this.turns = [...this.turns, turn].slice(-MOST_TURNS);
    const fields = {
      question,
      ...this.host.locale,
      conversation_id: this.last?.conversation_id,
      thread: this.last?.thread,
      area_id: areaId,
    };
    const subscription = subscribe(this.host.hass, "ask", fields, (progress) =>
      this.hear(turn, progress),
    ).catch((thrown: unknown) => {
      this.finish(turn, { problem: asProblem(thrown) });
      return undefined;
    });
    this.running = { turn, subscription };
    this.host.redraw();
  }

  /** Cancels the sidecar's work too. */
  stop(): void {
    if (this.running) this.finish(this.running.turn, {});
  }

  clear(): void {
    this.stop();
    [this.turns, this.last] = [[], undefined];
    this.host.redraw();
  }

  private hear(turn: Turn, progress: Progress): void {
    if (turn !== this.current) return;
    if (progress.type === "result") {
      this.last = progress.data;
      this.finish(turn, { answer: progress.data, hypothesis: progress.data.hypothesis });
      this.onAnswer?.(progress.data);
    } else if (progress.type === "error") {
      this.finish(turn, { problem: asProblem(progress.data) });
    } else {
      if (progress.type === "hypothesis") turn.hypothesis = progress.data;
      if (progress.message && progress.message !== turn.steps.at(-1)) turn.steps.push(progress.message);
      this.host.redraw();
    }
  }

  private finish(turn: Turn, outcome: Partial<Turn>): void {
    if (turn !== this.running?.turn) return;
    Object.assign(turn, outcome);
    void this.running.subscription.then((end) => end?.());
    this.running = undefined;
    this.host.redraw();
  }
}
