/** What changes from frame to frame: things that glide to a new place, and dots that light up. */

import type { HomeAssistant } from "../shared/hass";
import { between, type Point } from "./geometry";
import { entityIdOf } from "./model";
import type { Dot, Scene } from "./scene";

const GLOW_MILLISECONDS = 1800;
// A power meter reports every second, and would never let the canvas rest.
const REST_AFTER_A_READING_MILLISECONDS = 30_000;

/** The scene on its way from `old`, `share` of the time through. What is new comes out of the middle or its room. */
export function blend(old: Scene, scene: Scene, share: number): Scene {
  const eased = share < 0.5 ? 4 * share ** 3 : 1 - 4 * (1 - share) ** 3;
  const mix = (from: number, to: number) => from + (to - from) * eased;
  const oldDots = new Map(old.dots.map((dot) => [dot.key, dot]));
  const oldRooms = new Map(old.rooms.map((room) => [room.key, room]));
  const middle: Point | undefined = scene.rooms.length
    ? undefined
    : oldDots.get(scene.dots.at(-1)?.key ?? "");
  return {
    ...scene,
    dots: scene.dots.map((dot) => {
      const from = oldDots.get(dot.key);
      return {
        ...dot,
        ...between(from ?? middle ?? dot, dot, eased),
        radius: mix(from?.radius ?? 0, dot.radius),
      };
    }),
    rooms: scene.rooms.map((room) => {
      const from = oldRooms.get(room.key) ?? room;
      const size = { width: mix(from.width, room.width), height: mix(from.height, room.height) };
      return { ...room, ...between(from, room, eased), ...size };
    }),
  };
}

export class Glows {
  private readonly litAt = new Map<string, number>();
  /** A glow begins with the next frame, so that a slow device does not miss it. */
  private readonly waiting = new Set<string>();

  /** Lights the dots whose entity has changed, and returns whether there was one. */
  notice(dots: Dot[], old: HomeAssistant, hass: HomeAssistant): boolean {
    const now = performance.now();
    const changed = dots.filter(({ key, node }) => {
      const id = (node && entityIdOf(node)) ?? "";
      const [before, after] = [old.states[id], hass.states[id]];
      if (!before || !after || before === after) return false;
      if (before.state === after.state)
        return before.attributes.last_triggered !== after.attributes.last_triggered;
      const isResting = now - (this.litAt.get(key) ?? -Infinity) < REST_AFTER_A_READING_MILLISECONDS;
      return !(isResting && Number.isFinite(Number(after.state)));
    });
    for (const { key } of changed) this.waiting.add(key);
    return changed.length > 0;
  }

  /** The brightness of each dot that is still lit. */
  at(now: number): Map<string, number> {
    for (const key of this.waiting) this.litAt.set(key, now);
    this.waiting.clear();
    const lit = [...this.litAt].filter(([, since]) => now - since < GLOW_MILLISECONDS);
    return new Map(lit.map(([key, since]) => [key, 1 - ((now - since) / GLOW_MILLISECONDS) ** 2]));
  }
}
