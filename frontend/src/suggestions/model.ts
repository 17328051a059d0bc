import { call } from "../shared/api";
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
  /** The sidecar's reason why there is no suggestion, or no finding. */
  note?: string | null;
}

// The most that the sidecar gives at once. No more than ten of a kind are open.
const LIMIT = 100;

export async function loadInbox(
  hass: HomeAssistant,
  language: string,
  folder: Folder,
  content: Content,
): Promise<Inbox> {
  const list = <Reply>(route: string, statuses: string[]) =>
    Promise.all(
      statuses.map((status) =>
        call<Reply & Pick<Inbox, "note">>(hass, route, { status, language, limit: LIMIT }),
      ),
    );
  const hasFindings = content !== "suggestions" && (folder === "open" || folder === "dismissed");
  const [suggested, found] = await Promise.all([
    list<Pick<Inbox, "suggestions">>(
      "list_suggestions",
      content === "findings" ? [] : folder === "open" ? ["trial", "open"] : [folder],
    ),
    list<Pick<Inbox, "findings">>("list_findings", hasFindings ? [folder] : []),
  ]);
  return {
    folder,
    suggestions: suggested.flatMap((reply) => reply.suggestions),
    findings: found.flatMap((reply) => reply.findings),
    note: (suggested.at(-1) ?? found[0])?.note,
  };
}
