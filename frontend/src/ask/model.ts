import type { Reply } from "../shared/api";
import type { Suggestion } from "../shared/suggestion";

export type Answer = Reply<"ask">;
export type Hypothesis = Answer["hypothesis"];
/** For `spans`, a point's number is the length in seconds. */
export type Chart = NonNullable<Answer["chart"]>;

/** What a wish has become. The generated types lack the fields that only one type of result has. */
export function suggestionOf({ results }: Answer): Suggestion | undefined {
  return (results[0] as { suggestion?: Suggestion } | undefined)?.suggestion;
}
