/** Creates and deletes automations through Home Assistant's own API, as the signed-in admin. */

import { Problem } from "../shared/api";
import type { CopilotElement } from "../shared/element";
import { entityIdsOf } from "../shared/habit";
import type { HomeAssistant } from "../shared/hass";
import type { Suggestion } from "./model";
import { strings } from "./strings";

const RELOAD_PATIENCE_MILLISECONDS = 30_000;

function configPath(id: string): string {
  return `config/automation/config/${encodeURIComponent(id)}`;
}

/** Where Home Assistant edits an automation. One that is written in YAML without an id has no such page. */
export function editorPath(hass: HomeAssistant, entityId: string | null): string | undefined {
  const id = entityId?.startsWith("automation.") && hass.states[entityId]?.attributes.id;
  return typeof id === "string" ? `/config/automation/edit/${encodeURIComponent(id)}` : undefined;
}

/** The id in the configuration that the sidecar wrote for it. */
export function automationId({ automation }: Suggestion): string {
  return automation.id as string;
}

export function findAutomation(hass: HomeAssistant, id: string): string | undefined {
  return Object.values(hass.states).find(
    (entity) =>
      entity?.entity_id.startsWith("automation.") &&
      entity.attributes.id === id &&
      !entity.attributes.restored,
  )?.entity_id;
}

/** One that is disabled, or in a file that is not included, has no state. */
function isSaved(hass: HomeAssistant, id: string): Promise<boolean> {
  return hass.callApi("GET", configPath(id)).then(
    () => true,
    (thrown: unknown) => {
      if ((thrown as { status_code?: number }).status_code === 404) return false;
      throw thrown;
    },
  );
}

/** Home Assistant replies before it has reloaded, and also when it does not read the file that it wrote. */
function whenLoaded(host: CopilotElement, id: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      host.hassListeners.delete(check);
      resolve(findAutomation(host.hass, id));
    };
    const check = () => {
      if (findAutomation(host.hass, id)) finish();
    };
    const timer = setTimeout(finish, RELOAD_PATIENCE_MILLISECONDS);
    host.hassListeners.add(check);
    check();
  });
}

/** Resolves to the entity id of the running automation. */
export async function createAutomation(host: CopilotElement, suggestion: Suggestion): Promise<string> {
  const t = strings(host.language);
  const id = automationId(suggestion);
  // Home Assistant would accept an automation for a device that is gone.
  const missing = entityIdsOf(suggestion).find((entityId) => !host.hass.states[entityId]);
  if (missing) throw new Problem("unknown_entity", t("entity_gone", { entity: missing }));
  // It would also overwrite one that someone has created and edited since this list was loaded.
  if (findAutomation(host.hass, id) || (await isSaved(host.hass, id)))
    throw new Problem("exists", t("exists"));

  await host.hass.callApi("POST", configPath(id), suggestion.automation);
  const entityId = await whenLoaded(host, id);
  if (!entityId) throw new Problem("not_included", t("not_included"));
  return entityId;
}

export async function deleteAutomation(hass: HomeAssistant, suggestion: Suggestion): Promise<void> {
  const id = hass.states[suggestion.automation_entity_id ?? ""]?.attributes.id;
  await hass.callApi("DELETE", configPath(typeof id === "string" ? id : automationId(suggestion)));
}
