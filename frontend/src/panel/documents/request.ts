import { html, nothing } from "lit";

import { asProblem, type Problem } from "../../shared/api";
import type { CopilotElement } from "../../shared/element";
import { loadingState, problemNotice } from "../../shared/states";

/** A call that a form starts. Only the outcome of the latest one is shown. */
export class Request<Reply> {
  private latest?: { reply?: Reply; problem?: Problem };

  constructor(
    private readonly host: CopilotElement,
    private readonly send: () => Promise<Reply>,
  ) {}

  readonly submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const attempt: typeof this.latest = (this.latest = {});
    this.host.redraw();
    try {
      attempt.reply = await this.send();
    } catch (thrown) {
      attempt.problem = asProblem(thrown);
    }
    this.host.redraw();
  };

  render(content: (reply: Reply) => unknown): unknown {
    if (!this.latest) return nothing;
    const { reply, problem } = this.latest;
    if (problem) return html`<div class="tools">${problemNotice(this.host.language, problem)}</div>`;
    return reply ? content(reply) : loadingState(this.host.language);
  }
}
