/** The part of Home Assistant's frontend that we rely on. */

export interface EntityState {
  entity_id: string;
  state: string;
  last_changed: string;
  attributes: { friendly_name?: string; icon?: string; device_class?: string; [name: string]: unknown };
}

export interface RegisteredEntity {
  entity_id: string;
  icon?: string;
  platform?: string;
  translation_key?: string;
}

export interface Area {
  area_id: string;
  name: string;
  icon: string | null;
}

export interface Message {
  type: string;
  [field: string]: unknown;
}

export interface HomeAssistant {
  states: Record<string, EntityState | undefined>;
  entities: Record<string, RegisteredEntity>;
  devices: Record<
    string,
    { id: string; name: string | null; name_by_user: string | null; area_id: string | null }
  >;
  areas: Record<string, Area>;
  user?: { id: string; is_admin: boolean };
  config: { time_zone: string };
  language: string;
  locale: { language: string; time_format: string; time_zone: "local" | "server" };
  themes: { darkMode: boolean };
  dockedSidebar: "docked" | "always_hidden" | "auto";
  connected: boolean;
  connection: {
    subscribeMessage(
      listener: (event: never) => void,
      message: Message,
      options?: { resubscribe?: boolean },
    ): Promise<() => Promise<void>>;
  };
  callWS<Reply>(message: Message): Promise<Reply>;
  callApi<Reply>(method: "GET" | "POST" | "DELETE", path: string, body?: object): Promise<Reply>;
  fetchWithAuth(path: string, init?: RequestInit): Promise<Response>;
  loadBackendTranslation(category: string): Promise<unknown>;
  localize(key: string): string;
  formatEntityState(entity: EntityState, state?: string): string;
}

export function fire(source: EventTarget, type: string, detail?: unknown): void {
  source.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Opens Home Assistant's own dialog for an entity. */
export function showMoreInfo(source: EventTarget, entityId: string): void {
  fire(source, "hass-more-info", { entityId });
}

export function entityName(hass: HomeAssistant, entityId: string): string {
  return hass.states[entityId]?.attributes.friendly_name ?? entityId;
}

/** For the editors, which are given no `hass`. */
export function pageHass(): HomeAssistant | undefined {
  return document.querySelector<Element & { hass?: HomeAssistant }>("home-assistant")?.hass;
}

/** Shows Home Assistant's own message at the foot of the page, even if `source` has left the page. */
export function toast(
  source: EventTarget,
  message: string,
  action?: { text: string; action: () => unknown },
  /** It takes the place of a message with the same. */
  id?: string,
): void {
  const page = document.querySelector("home-assistant") ?? source;
  fire(page, "hass-notification", { id, message, action, duration: action ? 10_000 : 5_000 });
}
