/** The periods on offer. They begin at midnight in the home's time zone, as the Energy dashboard's do. */

export interface Period {
  start: string;
  end?: string;
}

const DAY = 86400_000;
const DAYS_BACK = { today: 0, yesterday: 1, week: 6, month: 29 };
const LEAST_MARGIN = 120_000;

export type PeriodName = keyof typeof DAYS_BACK;
export const PERIOD_NAMES = Object.keys(DAYS_BACK) as PeriodName[];

/** Without an offset, so that the sidecar reads them in the home's zone. */
export function periodNamed(name: PeriodName, timeZone: string): Period {
  // Swedish writes dates as ISO 8601 does.
  const today = Date.parse(new Date().toLocaleDateString("sv", { timeZone }));
  const midnight = (back: number) => new Date(today - back * DAY).toISOString().slice(0, 16);
  return { start: midnight(DAYS_BACK[name]), end: name === "yesterday" ? midnight(0) : undefined };
}

export function periodAround(run: { start: string; end: string | null }): Period {
  const [start, end] = [Date.parse(run.start), run.end ? Date.parse(run.end) : Date.now()];
  const margin = Math.max(LEAST_MARGIN, (end - start) / 4);
  return {
    start: new Date(start - margin).toISOString(),
    end: run.end ? new Date(end + margin).toISOString() : undefined,
  };
}
