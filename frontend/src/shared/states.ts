/** What stands in for content that is empty, loading, out of reach or not allowed. */

import { mdiAlertCircleOutline, mdiInformationOutline, mdiLanDisconnect, mdiLockOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";

import type { Problem } from "./api";
import { commonStrings } from "./common-strings";
import { button, icon } from "./controls";
import type { Language } from "./strings";

export function emptyState(path: string, heading: string, hint?: unknown, action?: unknown): TemplateResult {
  return html`<div class="state" role="status">
    <span class="badge">${icon(path)}</span>
    <p class="heading">${heading}</p>
    ${hint ? html`<p class="secondary">${hint}</p>` : nothing} ${action}
  </div>`;
}

export function loadingState(language: Language): TemplateResult {
  return html`<div class="skeleton" role="progressbar" aria-label=${commonStrings(language)("loading")}>
    <span></span><span></span><span></span>
  </div>`;
}

function describe(
  language: Language,
  { code, message }: Problem,
): [icon: string, heading: string, hint: string] {
  const t = commonStrings(language);
  if (code === "unauthorized") return [mdiLockOutline, t(code), t("unauthorized_hint")];
  if (code === "offline" || code === "not_loaded") return [mdiLanDisconnect, t(code), t(`${code}_hint`)];
  return [mdiAlertCircleOutline, t("failed"), message];
}

export function problemState(language: Language, problem: Problem, retry?: () => unknown): TemplateResult {
  const canRetry = retry && problem.code !== "unauthorized";
  return emptyState(
    ...describe(language, problem),
    canRetry ? button(commonStrings(language)("retry"), retry) : nothing,
  );
}

export function notice(kind: "info" | "warning" | "error", content: unknown): TemplateResult {
  return html`<div class="notice ${kind}" role=${kind === "error" ? "alert" : "note"}>
    ${icon(kind === "info" ? mdiInformationOutline : mdiAlertCircleOutline)}
    <div>${content}</div>
  </div>`;
}

export function problemText(language: Language, problem: Problem): string {
  const [, heading, hint] = describe(language, problem);
  return hint && hint === problem.message ? hint : heading;
}

/** For an action that failed, beside content that is still good. */
export function problemNotice(language: Language, problem: Problem | undefined): unknown {
  return problem ? notice("error", problemText(language, problem)) : nothing;
}
