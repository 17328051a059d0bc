/** What a replay of an automation comes to. docs/replay.md explains the fields. */

export interface Trigger {
  platform: string | null;
  description: string | null;
  entity_id: string | null;
}

export interface Stop {
  kind: string;
  alias: string | null;
  entity_id: string | null;
  attribute: string | null;
  value: unknown;
}

export interface Run {
  at: string;
  trigger: Trigger;
  outcome: "finished" | "stopped" | "error" | "restarted" | "running" | "not_replayed";
  error: string | null;
  condition: Stop | null;
  actions: { at: string; action: string; entity_ids: string[]; data: Record<string, unknown> }[];
}

export interface Skip {
  at: string;
  trigger: Trigger;
  reason: "condition" | "already_running";
  condition: Stop | null;
}

export interface Lack {
  reason:
    | "no_record"
    | "no_history"
    | "attribute"
    | "unknown_entity"
    | "switched_off"
    | "events"
    | "trigger"
    | "condition"
    | "response"
    | "random"
    | "limit";
  entity_id: string | null;
  name: string | null;
  start: string;
  end: string;
}

export interface Change {
  at: string;
  state: string | null;
  by?: "person" | "this" | "automation" | "unknown";
}

export interface Replayed {
  entity_id: string | null;
  start: string;
  end: string;
  runs: Run[];
  skipped: Skip[];
  not_replayed: Lack[];
  totals: { runs: number; skipped: number };
  recorded_runs: string[];
  devices: { entity_id: string; name: string; recorded: Change[]; replayed: Change[] }[];
}

export interface ReplayRequest {
  entity_id?: string;
  config?: string;
  days?: number;
  start?: string;
  end?: string;
}

export type ReplayEvent =
  | { type: "waiting" }
  | { type: "progress"; percent: number }
  | { type: "result"; result: Replayed }
  | { type: "error"; code: string; message: string };

/** The panel's page for an automation, with an advised change already made if one is given. */
export function replayPath(entityId: string, change?: object | null): string {
  const query = change ? `?change=${encodeURIComponent(JSON.stringify(change))}` : "";
  return `/home-copilot/replay/${entityId}${query}`;
}
