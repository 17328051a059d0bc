import { mdiSleep, mdiSwapHorizontal, mdiUndoVariant } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";

import { editorPath } from "../shared/automations";
import { button, icon, link } from "../shared/controls";
import { entityChips, entry } from "../shared/entry";
import type { HomeAssistant } from "../shared/hass";
import { replayPath } from "../shared/replay";
import { notice } from "../shared/states";
import { languageOf } from "../shared/strings";
import "../shared/timeline";
import type { Finding } from "./model";
import { strings } from "./strings";

const ICONS: Record<Finding["kind"], string> = {
  undone: mdiUndoVariant,
  conflict: mdiSwapHorizontal,
  broken: "mdi:link-variant-off",
  dormant: mdiSleep,
  silent: "mdi:access-point-off",
};

/** Without `toggle`, which dismisses or reopens it, it is only to be read. */
export function findingEntry(hass: HomeAssistant, finding: Finding, toggle?: () => unknown): TemplateResult {
  const t = strings(languageOf(hass.language));
  const isDismissed = finding.status === "dismissed";
  const editor = editorPath(hass, finding.entity_id);
  const { change } = finding.evidence;
  const involved = [finding.entity_id, ...finding.automations.map((automation) => automation.entity_id)];
  return entry({
    symbol: icon(ICONS[finding.kind]),
    tone: isDismissed ? "quiet" : "warning",
    title: finding.title,
    facts: t(`kind_${finding.kind}`),
    body: html`<p class="secondary">${finding.description}</p>
      ${
        finding.kind === "undone"
          ? html`<home-copilot-timeline
              .hass=${hass}
              .examples=${finding.evidence.examples ?? []}
              .lanes=${{ heading: t("runs"), followed: t("undone"), alone: t("kept"), followedIsBad: true }}
            ></home-copilot-timeline>`
          : nothing
      }
      ${notice("info", finding.advice)}
      <div class="wrap">${entityChips(hass, involved)}</div>
      ${
        toggle
          ? html`<div class="wrap actions">
              ${change && finding.entity_id ? link(t("try_change"), replayPath(finding.entity_id, change), "accent") : nothing}
              ${editor ? link(t("edit"), editor, "filled") : nothing}
              ${button(t(isDismissed ? "reopen" : "dismiss"), toggle)}
            </div>`
          : nothing
      }`,
  });
}
