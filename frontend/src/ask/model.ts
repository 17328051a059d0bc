import type { Reply } from "../shared/api";

export type Answer = Reply<"ask">;
export type Hypothesis = Answer["hypothesis"];
/** For `spans`, a point's number is the length in seconds. */
export type Chart = NonNullable<Answer["chart"]>;
