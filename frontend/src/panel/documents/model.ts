import { asProblem, Problem, type Reply } from "../../shared/api";
import type { HomeAssistant } from "../../shared/hass";

export type Library = Reply<"list_documents">;
export type StoredDocument = Library["documents"][number];
export type Upload = Reply<"add_documents">["files"][number];

/** Its first words, if only they tell it from another document. */
export function distinction(stored: StoredDocument, { documents }: Library): string | undefined {
  return documents.some((other) => other !== stored && other.file === stored.file)
    ? stored.opening
    : undefined;
}

/** Resolves once the file is indexed. Empty `fields` are left out. */
export async function upload(
  hass: HomeAssistant,
  file: File,
  fields: Record<string, string | boolean>,
): Promise<Upload> {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value !== "") body.append(name, `${value}`);
  body.append("file", file);
  const offline = () => Promise.reject(new Problem("offline", ""));
  const response = await hass
    .fetchWithAuth("/api/home_copilot/documents", { method: "POST", body })
    .catch(offline);
  // A proxy in front of Home Assistant may refuse in its own way.
  if (!response.headers.get("Content-Type")?.includes("json")) {
    throw new Problem("failed", `${response.status} ${response.statusText}`);
  }
  // Lines of progress come first, and the outcome last.
  const lastLine = (await response.text().catch(offline)).trim().split("\n").at(-1) ?? "";
  const { files, error } = JSON.parse(lastLine) as Partial<Reply<"add_documents">> & { error?: unknown };
  if (error) throw asProblem(error);
  return files?.[0] ?? offline();
}
