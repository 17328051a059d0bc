/** A moment when a habit could have happened. `action_at` is null if it did not. */
export interface Example {
  at: string;
  action_at: string | null;
}

export type HabitStatus = "active" | "automated" | "unconfirmed" | "faded";

export interface Rule {
  id: string;
  kind: "sequence" | "routine";
  trigger: { entity_id?: string; state?: string; time?: string; sun?: string };
  conditions: { entity_id?: string }[];
  action: { entity_id: string; state: string };
  confidence: number;
  description: string;
  evidence: {
    chances: number;
    hits: number;
    days: number;
    last_seen: string | null;
    week_hours: number[];
    examples: Example[];
  };
}

export interface Habit extends Rule {
  status: HabitStatus;
  rule: string;
  area: string | null;
}

export function entityIdsOf({ trigger, conditions, action }: Rule): string[] {
  return [trigger, ...conditions, action].flatMap((part) => part.entity_id ?? []);
}
