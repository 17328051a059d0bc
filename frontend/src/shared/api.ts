/** The one door to the integration. Whatever goes wrong is thrown as a `Problem`. */

import type { HomeAssistant } from "./hass";
import type { Operations } from "./operations";
import type { ReplayEvent, ReplayRequest } from "./replay";

/** The sidecar's routes, and what the integration answers itself. */
interface Routes extends Operations {
  automation_yaml: {
    request: { entity_id: string; change?: unknown };
    reply: { yaml: string; id: string | null };
  };
  read_automation: { request: { yaml: string }; reply: { config: Record<string, unknown> } };
  list_forgotten: {
    request: Record<string, never>;
    reply: {
      forgotten: {
        digest: string;
        kind: "areas" | "devices" | "entities";
        name: string;
        entity_id?: string;
      }[];
    };
  };
}

export type Route = keyof Routes;
export type Fields<Name extends Route> = Routes[Name]["request"];
export type Reply<Name extends Route> = Routes[Name]["reply"];

interface Subscriptions {
  ask: { request: Fields<"ask">; event: Progress };
  replay: { request: ReplayRequest; event: ReplayEvent };
  subscribe_status: { request: Record<string, never>; event: Condition };
}

/** How far a question has come. */
export type Progress =
  | { type: "hypothesis"; message: string; data: Reply<"ask">["hypothesis"] }
  | { type: "stage" | "agent_complete" | "stage_reflection"; message: string }
  | { type: "result"; data: Reply<"ask"> }
  | { type: "error"; data: { code: string; message: string } };

export interface Condition {
  connection: "connected" | "offline" | "not_loaded";
  backfill_percent?: number | null;
  /** Only admins get all of it. `revision` changes with whatever a screen may list. */
  status?: Pick<Reply<"GET status">, "revision" | "suggestions" | "findings"> | null;
}

// What Home Assistant's client rejects with when its own socket is down.
const CONNECTION_LOST = 3;

export class Problem extends Error {
  /** `code` is `unauthorized`, `not_loaded`, `offline`, or the sidecar's own. */
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  get mayPass(): boolean {
    return this.code === "offline" || this.code === "not_loaded";
  }
}

interface Failure {
  code?: string | number;
  message?: string;
  error?: Failure | string;
  body?: Failure;
}

export function asProblem(thrown: unknown): Problem {
  if (thrown instanceof Problem) return thrown;
  if (thrown === CONNECTION_LOST) return new Problem("offline", "");
  const { code, message, error, body } = (thrown ?? {}) as Failure;
  if (body) return asProblem(body);
  if (typeof error === "object") return asProblem(error);
  if (code === CONNECTION_LOST) return new Problem("offline", "");
  // The commands exist only once the integration has been set up.
  if (code === "unknown_command") return new Problem("not_loaded", "");
  return new Problem(String(code ?? "failed"), message ?? error ?? "");
}

function rethrow(thrown: unknown): never {
  throw asProblem(thrown);
}

export function call<Name extends Route>(
  hass: HomeAssistant,
  route: Name,
  fields: Fields<Name>,
): Promise<Reply<Name>> {
  return hass.callWS<Reply<Name>>({ ...fields, type: `home_copilot/${route}` }).catch(rethrow);
}

/** Resolves to the function that ends the subscription. A lost connection does not start it again. */
export async function subscribe<Name extends keyof Subscriptions>(
  hass: HomeAssistant,
  route: Name,
  fields: Subscriptions[Name]["request"],
  listener: (event: Subscriptions[Name]["event"]) => void,
): Promise<() => void> {
  const message = { ...(fields as object), type: `home_copilot/${route}` };
  const end = await hass.connection
    .subscribeMessage(listener, message, { resubscribe: false })
    .catch(rethrow);
  // Ending fails only when it has ended already.
  return () => void end().catch(() => undefined);
}
