import type { Reply } from "./api";

export type Habit = Reply<"list_habits">["habits"][number];
export type HabitStatus = Habit["status"];
export type HabitKind = Habit["kind"];
/** A moment when a habit could have happened. `action_at` is null if it did not. */
export type Example = Habit["evidence"]["examples"][number];

export function entityIdsOf({ trigger, conditions, action }: Habit): string[] {
  return [trigger, ...conditions, action].flatMap((part) => part.entity_id ?? []);
}
