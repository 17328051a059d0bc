/** The part of a replay's period that is on show. */

import type { Change, Replayed } from "../../shared/replay";

/** In milliseconds. */
export type View = readonly [start: number, end: number];

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
const WIDTHS = [DAY, 3 * HOUR];
const AT_REST = ["off", "closed", "locked", "idle", "docked", "paused", "standby", "disarmed"];

export function hasValue(state: string | null): state is string {
  return state !== null && state !== "unavailable" && state !== "unknown";
}

export function wholePeriod({ start, end }: Replayed): View {
  return [Date.parse(start), Date.parse(end)];
}

export function isShown([start, end]: View, at: string): boolean {
  return Date.parse(at) >= start && Date.parse(at) <= end;
}

/** The next smaller view around a moment, if there is one. */
export function zoomed(view: View, at: number, whole: View): View | undefined {
  const width = WIDTHS.find((each) => each < view[1] - view[0]);
  return width ? within([at - width / 2, at + width / 2], whole) : undefined;
}

export function moved([start, end]: View, steps: number, whole: View): View {
  return within([start + steps * (end - start), end + steps * (end - start)], whole);
}

function within([start, end]: View, whole: View): View {
  const first = Math.max(whole[0], Math.min(Math.round(start / HOUR) * HOUR, whole[1] - (end - start)));
  return [first, first + end - start];
}

export interface Stretch {
  span: View;
  state: string | null;
  kind: "active" | "resting" | "unknown";
}

export function stretches(changes: readonly Change[], [start, end]: View): Stretch[] {
  return changes.flatMap(({ at, state }, index) => {
    const next = changes[index + 1];
    const span = [Math.max(start, Date.parse(at)), Math.min(end, next ? Date.parse(next.at) : end)] as const;
    const kind = !hasValue(state) ? "unknown" : AT_REST.includes(state) ? "resting" : "active";
    return span[0] < span[1] ? [{ span, state, kind }] : [];
  });
}
