import type { HomeAssistant } from "./hass";
import type { Language } from "./strings";

export interface Locale {
  language: Language;
  time_format: "12" | "24";
}

type Moment = string | number | Date;
const DURATION_UNITS = [
  ["day", 86400 * 2, 86400],
  ["hour", 3600, 3600],
  ["minute", 60, 60],
] as const;
// A Monday, for the names of weekdays and hours.
const MONDAY = Date.UTC(2024, 0, 1);

// Making a format is slow, and each redraw asks.
const twelveHourLanguages = new Map<string | undefined, boolean>();

/** Without a language, the browser's. */
function usesTwelveHours(language: string | undefined): boolean {
  const uses =
    twelveHourLanguages.get(language) ??
    Boolean(new Intl.DateTimeFormat(language, { hour: "numeric" }).resolvedOptions().hour12);
  twelveHourLanguages.set(language, uses);
  return uses;
}

/** Numbers and times as the user's profile asks for them. */
export class Formats {
  constructor(private readonly hass: HomeAssistant) {}

  get hasTwelveHours(): boolean {
    const { language, time_format: format } = this.hass.locale;
    return (
      format === "12" || (format !== "24" && usesTwelveHours(format === "system" ? undefined : language))
    );
  }

  number(value: number, options: Intl.NumberFormatOptions = { maximumFractionDigits: 1 }): string {
    return value.toLocaleString(this.hass.locale.language, options);
  }

  percent(share: number): string {
    return this.number(share, { style: "percent" });
  }

  bytes(count: number): string {
    const kilobytes = Math.ceil(count / 1024);
    return kilobytes < 1000 ? this.amount(kilobytes, "kilobyte") : this.amount(kilobytes / 1024, "megabyte");
  }

  duration(seconds: number): string {
    const [unit, , size] = DURATION_UNITS.find(([, from]) => seconds >= from) ?? ["second", 0, 1];
    return this.amount(seconds / size, unit);
  }

  date(moment: Moment): string {
    return this.moment(moment, { day: "numeric", month: "short" });
  }

  time(moment: Moment): string {
    return this.moment(moment, { hour: "numeric", minute: "2-digit" });
  }

  dateTime(moment: Moment): string {
    return `${this.moment(moment, { weekday: "short", day: "numeric", month: "short" })}, ${this.time(moment)}`;
  }

  /** Monday is 0. */
  weekday(day: number, weekday: "short" | "long" = "short"): string {
    return this.moment(MONDAY + day * 86400_000, { weekday, timeZone: "UTC" });
  }

  hour(hour: number): string {
    return this.moment(MONDAY + hour * 3600_000, { hour: "numeric", timeZone: "UTC" });
  }

  private amount(value: number, unit: string): string {
    return this.number(value, { style: "unit", unit, maximumFractionDigits: 1 });
  }

  /** In the home's time zone, which the sidecar's sentences beside it use too. */
  private moment(moment: Moment, options: Intl.DateTimeFormatOptions): string {
    const { locale, config } = this.hass;
    return new Date(moment).toLocaleString(locale.language, {
      timeZone: config.time_zone,
      hourCycle: this.hasTwelveHours ? "h12" : "h23",
      ...options,
    });
  }
}
