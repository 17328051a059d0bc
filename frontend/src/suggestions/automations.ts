/** Creates and deletes the automation of a suggestion. */

import { Problem } from "../shared/api";
import { configPath, findAutomation, savedConfig, saveAutomation } from "../shared/automations";
import type { CopilotElement } from "../shared/element";
import type { HomeAssistant } from "../shared/hass";
import type { Suggestion } from "./model";
import { strings } from "./strings";

/** The id in the configuration that the sidecar wrote for it. */
export function automationId({ automation }: Suggestion): string {
  return automation.id as string;
}

/** Resolves to the entity id of the running automation. */
export async function createAutomation(host: CopilotElement, suggestion: Suggestion): Promise<string> {
  const t = strings(host.language);
  const id = automationId(suggestion);
  // Home Assistant would accept an automation for a device that is gone.
  const missing = suggestion.entity_ids.find((entityId) => !host.hass.states[entityId]);
  if (missing) throw new Problem("unknown_entity", t("entity_gone", { entity: missing }));
  // It would also overwrite one that someone has created and edited since this list was loaded.
  if (findAutomation(host.hass, id) || (await savedConfig(host.hass, id)))
    throw new Problem("exists", t("exists"));

  return saveAutomation(host, id, suggestion.automation);
}

export async function deleteAutomation(hass: HomeAssistant, suggestion: Suggestion): Promise<void> {
  const id = hass.states[suggestion.automation_entity_id ?? ""]?.attributes.id;
  await hass.callApi("DELETE", configPath(typeof id === "string" ? id : automationId(suggestion)));
}
