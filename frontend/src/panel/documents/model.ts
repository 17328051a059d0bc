import { asProblem, Problem } from "../../shared/api";
import type { HomeAssistant } from "../../shared/hass";

export interface StoredDocument {
  document_id: string;
  collection: string;
  file: string;
  type: string;
  size_bytes: number;
  pages: number | null;
  tied_to: string | null;
  opening: string;
  shared: boolean;
  indexed_at: string;
}

export interface Library {
  documents: StoredDocument[];
  collections: { name: string }[];
  indexing: { file: string; step: "reading" | "embedding"; done: number; total: number | null }[];
  checklists: { name: string; title: string }[];
  limits: { file_bytes: number; extensions: string[] };
}

/** Its first words, if only they tell it from another document. */
export function distinction(stored: StoredDocument, { documents }: Library): string | undefined {
  return documents.some((other) => other !== stored && other.file === stored.file)
    ? stored.opening
    : undefined;
}

export interface Upload {
  file: string;
  status: "added" | "updated" | "unchanged" | "failed";
  warnings: string[];
  error: { message: string } | null;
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
  const { files, error } = JSON.parse(lastLine) as { files?: Upload[]; error?: unknown };
  if (error) throw asProblem(error);
  return files?.[0] ?? offline();
}
