import type { Passage } from "../shared/passage";

export interface Hypothesis {
  primary_intent: string;
  confidence: "high" | "medium" | "low" | "unknown";
  assumptions: string[];
  clarification_questions: string[];
  information_gaps: { description: string; severity: "critical" | "important" | "optional" }[];
}

export interface Chart {
  kind: "bars" | "line" | "spans";
  unit: string | null;
  start: string;
  end: string;
  /** For `spans`, the number is the length in seconds. */
  points: [at: string, value: number][];
}

export interface Result extends Partial<Passage> {
  description: string;
  entity_id?: string | null;
}

export interface Source {
  type: string;
  id: string;
  name?: string;
}

export interface Answer {
  status: "answered" | "clarify" | "no_data" | "out_of_scope";
  answer: string;
  results: Result[];
  sources: Source[];
  hypothesis: Hypothesis;
  validation: { passed: boolean; problems: string[] };
  conversation_id: string;
  choices: string[];
  /** Set when the answer asks back. With it a reply finds its question, however late it comes. */
  thread: string[] | null;
  chart: Chart | null;
  warnings: string[];
}

export type Progress =
  | { type: "hypothesis"; message: string; data: Hypothesis }
  | { type: "stage" | "agent_complete" | "stage_reflection"; message: string }
  | { type: "result"; data: Answer }
  | { type: "error"; data: { code: string; message: string } };
