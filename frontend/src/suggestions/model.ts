import { call, type Fields, type Reply } from "../shared/api";
import type { Locale } from "../shared/formats";
import type { HomeAssistant } from "../shared/hass";
import type { Suggestion } from "../shared/suggestion";

export type { Suggestion };
export type Decision = Suggestion["status"];
export type Replay = NonNullable<Suggestion["replay"]>;
export type Finding = Reply<"list_findings">["findings"][number];

export const FOLDERS = ["open", "snoozed", "accepted", "dismissed"] as const;
export type Folder = (typeof FOLDERS)[number];
export const CONTENTS = ["all", "suggestions", "findings"] as const;
export type Content = (typeof CONTENTS)[number];

export interface Inbox {
  folder: Folder;
  suggestions: Suggestion[];
  /** Candidates that are not proven yet. */
  watched: Suggestion[];
  findings: Finding[];
  /** Those that have become automations, if they were asked for. */
  accepted: Suggestion[];
  /** How many there are beyond those that were loaded. */
  waiting: { findings: number; suggestions: number };
  /** The sidecar's reason why there is no suggestion, or no finding. */
  note?: string | null;
}

export interface Wanted {
  folder: Folder;
  content: Content;
  withWaiting: boolean;
  withAccepted: boolean;
}

/** A wish and a saving copy nothing that the household does, so their runs are neither right nor wrong. */
export function isLearned({ kind }: Suggestion): boolean {
  return kind !== "wish" && kind !== "saving";
}

/** After a whole trial, it is for the user to judge. */
export function isUnproven({ days_needed, trial, status }: Suggestion): boolean {
  return Boolean(days_needed) && !trial?.finished && status !== "accepted";
}

// The most that the sidecar gives at once.
const LIMIT = 100;

/** All that have one of the statuses, in their order. */
async function listAll<Route extends "list_suggestions" | "list_findings">(
  hass: HomeAssistant,
  locale: Locale,
  route: Route,
  statuses: Fields<Route>["status"][],
) {
  const pages: Reply<Route>[] = [];
  for (const status of statuses) {
    for (let offset = 0; offset === 0 || offset < (pages.at(-1)?.total ?? 0); offset += LIMIT) {
      pages.push(await call(hass, route, { ...locale, status, offset, limit: LIMIT }));
    }
  }
  return { pages, waiting: pages.at(-1)?.waiting ?? 0, note: pages.at(-1)?.note };
}

export async function loadInbox(hass: HomeAssistant, locale: Locale, wanted: Wanted): Promise<Inbox> {
  const { folder, content, withWaiting, withAccepted } = wanted;
  const isOpen = folder === "open";
  const hasFindings = content !== "suggestions" && (isOpen || folder === "dismissed");
  const [suggested, accepted, found] = await Promise.all([
    listAll(
      hass,
      locale,
      "list_suggestions",
      content === "findings" ? [] : isOpen ? ["trial", "open"] : [folder],
    ),
    listAll(hass, locale, "list_suggestions", withAccepted ? ["accepted"] : []),
    listAll(
      hass,
      locale,
      "list_findings",
      !hasFindings ? [] : isOpen && withWaiting ? ["open", "waiting"] : [folder],
    ),
  ]);
  return {
    folder,
    suggestions: suggested.pages.flatMap((page) => page.suggestions),
    watched: suggested.pages.flatMap((page) => page.watched),
    findings: found.pages.flatMap((page) => page.findings),
    accepted: accepted.pages.flatMap((page) => page.suggestions),
    waiting: {
      findings: isOpen && !withWaiting ? found.waiting : 0,
      suggestions: isOpen ? suggested.waiting : 0,
    },
    note: content === "findings" ? found.note : suggested.note,
  };
}

/** Undefined if it is gone, or not for this user to see. */
export async function findFolder(
  hass: HomeAssistant,
  locale: Locale,
  id: string,
): Promise<Folder | undefined> {
  const { pages } = await listAll(hass, locale, "list_suggestions", [null]);
  const status = pages
    .flatMap((page) => [...page.suggestions, ...page.watched])
    .find((each) => each.id === id)?.status;
  return status === "trial" ? "open" : status;
}
