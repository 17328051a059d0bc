import { call } from "../shared/api";
import type { Locale } from "../shared/formats";
import type { Example, Rule } from "../shared/habit";
import type { HomeAssistant } from "../shared/hass";

export type Decision = "open" | "trial" | "accepted" | "snoozed" | "dismissed";

export interface Replay {
  start: string;
  end: string;
  runs: number;
  hits: number;
  description: string;
  examples: Example[];
  finished?: boolean;
}

export interface Suggestion extends Rule {
  status: Decision;
  until: string | null;
  title: string;
  saved_per_week: number | null;
  replay: Replay | null;
  trial: Replay | null;
  warnings: { kind: string; message: string }[];
  automation: { id: string; alias: string };
  automation_yaml: string;
  automation_entity_id: string | null;
}

export interface Finding {
  id: string;
  kind: "undone" | "conflict" | "broken" | "dormant" | "silent";
  status: "open" | "waiting" | "dismissed";
  entity_id: string;
  title: string;
  description: string;
  advice: string;
  automations: { entity_id: string; name: string }[];
  evidence: { examples?: Example[] };
}

export const FOLDERS = ["open", "snoozed", "accepted", "dismissed"] as const;
export type Folder = (typeof FOLDERS)[number];
export const CONTENTS = ["all", "suggestions", "findings"] as const;
export type Content = (typeof CONTENTS)[number];

export interface Inbox {
  folder: Folder;
  suggestions: Suggestion[];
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

interface Items {
  suggestions: Suggestion;
  findings: Finding;
}

interface Page {
  total: number;
  waiting: number;
  note: string | null;
}

// The most that the sidecar gives at once.
const LIMIT = 100;

/** All that have one of the statuses, in their order. */
async function listAll<What extends keyof Items>(
  hass: HomeAssistant,
  locale: Locale,
  what: What,
  statuses: string[],
) {
  const items: Items[What][] = [];
  let page: (Page & Record<What, Items[What][]>) | undefined;
  for (const status of statuses) {
    for (let offset = 0; offset === 0 || offset < (page?.total ?? 0); offset += LIMIT) {
      page = await call<NonNullable<typeof page>>(hass, `list_${what}`, {
        ...locale,
        status,
        offset,
        limit: LIMIT,
      });
      items.push(...page[what]);
    }
  }
  return { items, waiting: page?.waiting ?? 0, note: page?.note };
}

export async function loadInbox(hass: HomeAssistant, locale: Locale, wanted: Wanted): Promise<Inbox> {
  const { folder, content, withWaiting, withAccepted } = wanted;
  const isOpen = folder === "open";
  const hasFindings = content !== "suggestions" && (isOpen || folder === "dismissed");
  const [suggested, accepted, found] = await Promise.all([
    listAll(hass, locale, "suggestions", content === "findings" ? [] : isOpen ? ["trial", "open"] : [folder]),
    listAll(hass, locale, "suggestions", withAccepted ? ["accepted"] : []),
    listAll(
      hass,
      locale,
      "findings",
      !hasFindings ? [] : isOpen && withWaiting ? ["open", "waiting"] : [folder],
    ),
  ]);
  return {
    folder,
    suggestions: suggested.items,
    findings: found.items,
    accepted: accepted.items,
    waiting: {
      findings: isOpen && !withWaiting ? found.waiting : 0,
      suggestions: isOpen ? suggested.waiting : 0,
    },
    note: content === "findings" ? found.note : suggested.note,
  };
}
