/** The sidecar's condition, from one subscription that all elements of a page share. */

import { subscribe, type Condition } from "./api";
import type { HomeAssistant } from "./hass";

export const RETRY_MILLISECONDS = 10_000;

class StatusFeed {
  /** Undefined until the first report. */
  condition?: Condition;

  private readonly listeners = new Set<() => void>();
  private subscription?: Promise<(() => void) | undefined>;
  private retry?: number;

  /** Call with every `hass`. After a restart its client would subscribe again too early, and only once. */
  listen(hass: HomeAssistant, listener: () => void): void {
    this.listeners.add(listener);
    if (hass.connected) {
      this.subscription ??= this.start(hass);
    } else {
      clearTimeout(this.retry);
      this.subscription = this.condition = undefined;
    }
  }

  leave(listener: () => void): void {
    this.listeners.delete(listener);
    if (this.listeners.size) return;
    clearTimeout(this.retry);
    void this.subscription?.then((end) => end?.());
    this.subscription = this.condition = undefined;
  }

  private start(hass: HomeAssistant): Promise<(() => void) | undefined> {
    const report = (condition: Condition) => {
      if (this.subscription !== started) return;
      this.condition = condition;
      for (const listener of this.listeners) listener();
    };
    const started = subscribe(hass, "subscribe_status", {}, report).catch(() => {
      if (this.subscription === started) {
        this.retry = setTimeout(() => (this.subscription = this.start(hass)), RETRY_MILLISECONDS);
      }
      report({ connection: "not_loaded" });
      return undefined;
    });
    return started;
  }
}

export const statusFeed = new StatusFeed();
