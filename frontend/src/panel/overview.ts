import type { Reply } from "../shared/api";

export type Overview = Reply<"overview">;
export type Learning = Overview["learning"];
export type Stored = Overview["stored"];

type Things = NonNullable<Overview["forgettable"]>;
/** An area, a device or an entity. */
export type Forgettable = Things[keyof Things][number] &
  Partial<Pick<Things["entities"][number], "entity_id" | "device_id" | "removed">>;
