import { html, nothing } from "lit";

import { asProblem, type Problem } from "../../shared/api";
import type { CopilotElement } from "../../shared/element";
import { loadingState, problemNotice } from "../../shared/states";
import type { Library } from "./model";

/** A call that a form starts. Only the latest outcome is shown, and only while the documents stay the same. */
export class Request<Reply> {
  private latest?: { contents: string; reply?: Reply; problem?: Problem };

  constructor(
    private readonly host: CopilotElement & { library: Library },
    private readonly send: () => Promise<Reply>,
  ) {}

  private get contents(): string {
    return this.host.library.documents.map((each) => each.document_id + each.indexed_at).join();
  }

  readonly submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const attempt: typeof this.latest = (this.latest = { contents: this.contents });
    this.host.redraw();
    try {
      attempt.reply = await this.send();
    } catch (thrown) {
      attempt.problem = asProblem(thrown);
    }
    this.host.redraw();
  };

  render(content: (reply: Reply) => unknown): unknown {
    if (this.latest?.contents !== this.contents) return nothing;
    const { reply, problem } = this.latest;
    if (problem) return html`<div class="tools">${problemNotice(this.host.language, problem)}</div>`;
    return reply ? content(reply) : loadingState(this.host.language);
  }
}
