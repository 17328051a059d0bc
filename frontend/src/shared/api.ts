/** The one door to the integration. Whatever goes wrong is thrown as a `Problem`. */

import type { HomeAssistant } from "./hass";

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

export function call<Reply>(hass: HomeAssistant, route: string, fields: object = {}): Promise<Reply> {
  return hass.callWS<Reply>({ ...fields, type: `home_copilot/${route}` }).catch(rethrow);
}

/** Resolves to the function that ends the subscription. A lost connection does not start it again. */
export async function subscribe(
  hass: HomeAssistant,
  route: string,
  fields: object,
  listener: (event: never) => void,
): Promise<() => void> {
  const message = { ...fields, type: `home_copilot/${route}` };
  const end = await hass.connection
    .subscribeMessage(listener, message, { resubscribe: false })
    .catch(rethrow);
  // Ending fails only when it has ended already.
  return () => void end().catch(() => undefined);
}
