import type { Habit } from "../shared/habit";

export interface Learning {
  state: "empty" | "learning" | "ready";
  days_observed: number;
  days_needed: number;
  seen: string[];
  missing: { code: string; message: string }[];
  watching: Habit[];
}

export interface Stored {
  entities: number;
  events: number;
  habits: number;
  days: number;
  first_event: string | null;
  database_bytes: number | null;
  excluded_entities: number | null;
  learn_days: number;
  keep_days: number;
}

export interface Forgettable {
  area_id?: string | null;
  device_id?: string | null;
  entity_id?: string;
  name: string;
  events: number;
  habits: number;
  removed?: boolean;
}

export interface Overview {
  stored: Stored;
  learning: Learning;
  preferences: { id: string; text: string; at: string; user: string | null }[];
  forgettable: Record<"areas" | "devices" | "entities", Forgettable[]> | null;
}
