import type { Reply } from "./api";

export type Suggestion = Reply<"list_suggestions">["suggestions"][number];

/** The panel's inbox, opened at this suggestion. */
export function suggestionPath(id: string): string {
  return `/home-copilot/suggestions/${encodeURIComponent(id)}`;
}
