/** Reads and writes automations.yaml through Home Assistant's own API, as the signed-in admin. */

import { Problem } from "./api";
import { commonStrings } from "./common-strings";
import type { CopilotElement } from "./element";
import type { HomeAssistant } from "./hass";

export type AutomationConfig = Record<string, unknown>;

const RELOAD_PATIENCE_MILLISECONDS = 30_000;

export function configPath(id: string): string {
  return `config/automation/config/${encodeURIComponent(id)}`;
}

/** Where Home Assistant edits an automation. One that is written in YAML without an id has no such page. */
export function editorPath(hass: HomeAssistant, entityId: string | null): string | undefined {
  const id = entityId?.startsWith("automation.") && hass.states[entityId]?.attributes.id;
  return typeof id === "string" ? `/config/automation/edit/${encodeURIComponent(id)}` : undefined;
}

export function findAutomation(hass: HomeAssistant, id: string): string | undefined {
  return Object.values(hass.states).find(
    (entity) =>
      entity?.entity_id.startsWith("automation.") &&
      entity.attributes.id === id &&
      !entity.attributes.restored,
  )?.entity_id;
}

/** What automations.yaml has under this id. One that is disabled, or in a file that is not included, has no state. */
export function savedConfig(hass: HomeAssistant, id: string): Promise<AutomationConfig | undefined> {
  return hass.callApi<AutomationConfig>("GET", configPath(id)).catch((thrown: unknown) => {
    if ((thrown as { status_code?: number }).status_code === 404) return undefined;
    throw thrown;
  });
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

/** Overwrites whatever has this id. Resolves to the entity id of the running automation. */
export async function saveAutomation(host: CopilotElement, id: string, config: object): Promise<string> {
  await host.hass.callApi("POST", configPath(id), config);
  const entityId = await whenLoaded(host, id);
  if (!entityId) throw new Problem("not_included", commonStrings(host.language)("not_included"));
  return entityId;
}
