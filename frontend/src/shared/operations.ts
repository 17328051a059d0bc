// Written by scripts/generate from the sidecar's table of operations. Do not edit.
// Only the map is exported: name a type by its route, with `Fields` and `Reply` of api.ts.

type Nothing = Record<string, never>;

/** By route. The method is POST, unless it is named. An upload takes no JSON. */
export interface Operations {
  /** Identifies the sidecar. */
  "GET info": { request: Nothing; reply: Info };
  /** Counts and condition. */
  "GET status": { request: Nothing; reply: SidecarStatus };
  /** Replaces the settings. Without `embedding`, the sidecar's environment decides. */
  "PUT settings": { request: Settings; reply: Nothing };
  /** Replaces the home's description. A known entity that is missing from it counts as removed. */
  "PUT home": { request: SentDescription; reply: Nothing };
  /** Defines a zone of areas, given by id or name. No areas removes the zone. */
  zones: { request: SetZone; reply: SavedZone };
  /** Gives an entity the history, habits, decisions and papers of the one that it replaces. */
  merge_entity: { request: MergeEntity; reply: Nothing };
  /** Stores a batch. It is on disk when the reply comes. */
  events: { request: SentEvents; reply: Receipt };
  /** The spans that need no backfill. */
  "GET sync": { request: Nothing; reply: SyncState };
  /** By entity id, the spans for which long-term statistics are wanted. */
  "GET statistics": { request: Nothing; reply: WantedStatistics };
  /** Stores all that there is of one entity within `synced`. `is_full` means: send no more. */
  statistics: { request: StatisticsPage; reply: StatisticsReceipt };
  /** Stores history and rule files, or none if one is wrong, then learns. */
  import: { request: never; reply: ImportReport };
  /** Computes one figure from the history, with a row for each group. */
  history: { request: RunHistory; reply: HistoryResult };
  /** A page of an entity's states after `start`, and its runs. The first page has the last before that too. */
  past_states: { request: ReadPast; reply: PastStates };
  /** Answers a question in words. */
  ask: { request: Ask; reply: Answer };
  /** Questions that suit this home. */
  example_questions: { request: GetExamples; reply: Examples };
  /** Runs a query on the graph and the vectors. */
  query: { request: RAGQuery; reply: RAGResult };
  /** The best matches for a text, however poor. */
  search: { request: SearchHome; reply: RAGResult };
  /** The habits in which an entity is the trigger, a condition or the device. */
  related_patterns: { request: RelatedPatterns; reply: RAGResult };
  /** The things that pass the filters, by category and name, with their sources and present values. */
  list_things: { request: ListThings; reply: ThingList };
  /** A thing, and what it did in a period. */
  thing_details: { request: AskThingDetails; reply: ThingDetails };
  /** Corrects a thing. What the request leaves out stays as it is. */
  set_thing: { request: SetThing; reply: SavedThing };
  /** Learns now, and replies when that is done. */
  learn: { request: Nothing; reply: LearningResult };
  /** Every habit, strongest first, and what learning has seen, dropped and still needs. */
  "GET habits": { request: Nothing; reply: AllHabits };
  /** Lists suggested automations. `waiting` counts those that move up as others are decided on. */
  list_suggestions: { request: ListSuggestions; reply: SuggestionList };
  /** Decides on a suggestion. `undo` takes back the decision that gave it this status. */
  update_suggestion: { request: UpdateSuggestion; reply: UpdatedSuggestion };
  /** What is wrong with automations and sensors, as of `now` or the end of the history. */
  list_findings: { request: ListFindings; reply: FindingList };
  /** Dismisses a finding, or with `undo` takes that back. */
  dismiss_finding: { request: DismissFinding; reply: DismissedFinding };
  /** The mood of the home, or of a zone or an area. */
  get_mood: { request: GetMood; reply: Estimate };
  /** Corrects the mood for the next hour, and ties it to what is in use. */
  set_mood: { request: SetMood; reply: Estimate };
  /** The entities, scenes and scripts that are tied to a mood. */
  mood_entities: { request: MoodEntities; reply: RAGResult };
  /** Keeps a preference in words. With a `user_id`, only that user and admins find it. */
  remember: { request: Remember; reply: Remembered };
  /** Erases now, to the byte, and counts what went. It warns while a damaged copy still holds the data. */
  forget: { request: Forget; reply: Erased };
  /** All that is forgotten, as digests. Given an earlier reply, a restored sidecar forgets that again. */
  forgotten: { request: Forgotten; reply: AllForgotten };
  /** Learns again from what was kept out. `digest` is its `blocked_with`, as `forgotten` lists it. */
  let_in: { request: LetIn; reply: Nothing };
  /** Adds files. One that cannot be read is reported, and the others go on. */
  add_documents: { request: never; reply: AddedFiles };
  /** Lists the documents of one collection, or of all. */
  list_documents: { request: ListDocuments; reply: DocumentList };
  /** Removes a document, by its id or its file's name, or a whole collection. */
  remove_document: { request: RemoveDocument; reply: RemovedDocuments };
  /** Shares a document with every account. Otherwise it is for whoever added it, and for admins. */
  share_document: { request: ShareDocument; reply: SharedDocument };
  /** Finds the passages that answer a question. */
  search_documents: { request: SearchDocuments; reply: FoundPassages };
  /** Checks documents against a list of criteria. `now` is the day of the check. */
  check_documents: { request: CheckDocuments; reply: CheckReport };
  /** Scores the search on test questions, also with other chunk sizes. What is stored does not change. */
  evaluate_documents: { request: EvaluateDocuments; reply: Evaluation };
  /** The brain graph. An edge gives its ends as positions in `nodes`. */
  graph: { request: Locale; reply: Picture };
  /** The evidence for either a node, by its key, or an edge. */
  graph_detail: { request: GraphDetail; reply: Detail };
  /** The habits that pass the filters, strongest first. */
  list_habits: { request: ListHabits; reply: HabitList };
  /** The floors, the zones that users made, and the areas. */
  list_zones: { request: Locale; reply: ZoneList };
  /** The kinds and aspects that a thing can be given, and the entities that fit an aspect. */
  thing_choices: { request: AskThingChoices; reply: ThingChoices };
  /** What is stored and how far learning has come; with `include_entities`, what can be forgotten. */
  overview: { request: GetOverview; reply: Overview };
}

interface Info {
  instance_id: string;
  version: string;
  protocol_min: number;
  protocol_max: number;
}

interface SidecarStatus {
  state: "full_text_only" | "indexing" | "learning" | "ready";
  revision: string;
  events: number;
  habits: number;
  suggestions: number;
  findings: number;
  moods: Moods;
  news: NewsItem[];
  finished_runs: FinishedRun[];
  awaits_run_end: boolean;
  graph_nodes: number;
  graph_edges: number;
  vectors: number;
  last_learned: string | null;
  database_bytes: number;
  forgotten_revision: string;
  has_home: boolean;
  embedding: EmbeddingStatus;
  notices: Failure[];
}

interface Moods {
  home: string;
  zones: ZoneMood[];
}

interface ZoneMood {
  zone_id: string;
  name: string;
  mood: string;
}

interface NewsItem {
  number: number;
  type: "finding" | "suggestion" | "trial_finished";
  id: string;
  title: string;
}

interface FinishedRun {
  number: number;
  id: string;
  kind: string;
  name: string;
  start: string;
  end: string;
  duration: number;
  energy: number | null;
  cost: number | null;
  complete: boolean;
}

interface EmbeddingStatus {
  state: "loading" | "off" | "ready" | "unavailable";
  model: string | null;
  pending: number;
  reason: string | null;
}

interface Failure {
  code: string;
  message: string;
}

interface Settings {
  learn_days?: number | null;
  keep_days?: number | null;
  max_size_mb?: number | null;
  program_users?: string[] | null;
  ignored_users?: string[] | null;
  embedding?: EmbeddingSettings | null;
  language_model?: LanguageModelSettings | null;
}

interface EmbeddingSettings {
  provider?: "local" | "none" | "ollama" | "openai" | null;
  folder?: string | null;
  url?: string | null;
  model?: string | null;
  api_key?: string | null;
}

interface LanguageModelSettings {
  provider: "ollama" | "openai";
  url: string;
  model: string;
  enable_llm_thinking?: boolean | null;
  api_key?: string | null;
}

interface SentDescription {
  time_zone: string;
  entities: Entity[];
  language?: string | null;
  floors?: Floor[] | null;
  areas?: Area[] | null;
  labels?: Label[] | null;
  devices?: Device[] | null;
  users?: User[] | null;
  excluded?: string[] | null;
  temperature_unit?: string | null;
  currency?: string | null;
  energy?: EnergySource[] | null;
}

interface Entity {
  entity_id: string;
  name?: string | null;
  aliases?: string[] | null;
  registry_id?: string | null;
  area_id?: string | null;
  device_id?: string | null;
  labels?: string[] | null;
  device_class?: string | null;
  unit?: string | null;
  state_class?: string | null;
  category?: string | null;
  icon?: string | null;
  capabilities?: string[] | null;
  unsupported?: string[] | null;
  members?: string[] | null;
  user_id?: string | null;
  trackers?: string[] | null;
  reads?: Reference[] | null;
  controls?: Reference[] | null;
  suggestion_id?: string | null;
  notifies?: boolean | null;
  admins_only?: boolean | null;
  statistic_id?: string | null;
  streamed?: boolean | null;
}

interface Reference {
  entity_id: string;
  via?: string | null;
  actions?: string[] | null;
}

interface Floor {
  floor_id: string;
  name: string;
  level?: number | null;
  aliases?: string[] | null;
}

interface Area {
  area_id: string;
  name: string;
  floor_id?: string | null;
  aliases?: string[] | null;
  labels?: string[] | null;
  temperature_entity_id?: string | null;
  humidity_entity_id?: string | null;
}

interface Label {
  label_id: string;
  name: string;
}

interface Device {
  device_id: string;
  name?: string | null;
  area_id?: string | null;
  parent_device_id?: string | null;
  manufacturer?: string | null;
  model?: string | null;
  labels?: string[] | null;
  user_id?: string | null;
}

interface User {
  user_id: string;
  name?: string | null;
}

interface EnergySource {
  kind: "battery" | "device" | "grid" | "home" | "solar";
  utility?: "electricity" | "gas" | "water" | null;
  name?: string | null;
  meters?: Meter[] | null;
  power_entity_id?: string | null;
  included_in?: string | null;
  level_entity_id?: string | null;
  capacity?: number | null;
  capacity_entity_id?: string | null;
}

interface Meter {
  role: "charge" | "discharge" | "export" | "import" | "solar" | "use";
  entity_id?: string | null;
  counterpart?: "grid" | "home" | "solar" | null;
  cost_entity_id?: string | null;
  price?: number | null;
  price_entity_id?: string | null;
  price_per?: string | null;
}

interface SetZone {
  name: string;
  areas: string[];
  zone_id?: string | null;
}

interface SavedZone {
  zone_id: string;
  name: string;
  areas: string[];
}

interface MergeEntity {
  old_entity_id: string;
  new_entity_id: string;
}

interface SentEvents {
  changes?: SentChange[] | null;
  runs?: SentRun[] | null;
  calls?: SentCall[] | null;
  coverage?: number[][] | null;
  synced?: number[] | null;
  unrecorded?: SentUnrecorded | null;
  endings?: Ending[] | null;
  watched?: number[] | null;
}

interface SentChange {
  entity_id: string;
  state: string;
  at: number;
  registry_id?: string | null;
  attributes?: Record<string, unknown> | null;
  context?: Context | null;
  initial?: boolean | null;
  unit?: string | null;
  last_reset?: number | null;
}

interface Context {
  id: string;
  parent_id?: string | null;
  user_id?: string | null;
}

interface SentRun {
  kind: "automation" | "script";
  at: number;
  context: Context;
  entity_id?: string | null;
  trigger_kind?: string | null;
  trigger_entity_id?: string | null;
}

interface SentCall {
  service: string;
  at: number;
  context: Context;
  entity_ids?: string[] | null;
  state?: string | null;
  levels?: Levels | null;
}

interface Levels {
  brightness?: number | null;
  brightness_pct?: number | null;
  brightness_step?: number | null;
  brightness_step_pct?: number | null;
  white?: number | null;
  percentage?: number | null;
  position?: number | null;
  transition?: number | null;
}

interface SentUnrecorded {
  entity_ids: string[];
  span: number[];
}

interface Ending {
  at: number;
  outcome: "already_running" | "condition" | "error" | "finished" | "not_replayed" | "restarted" | "running" | "stopped";
  entity_id?: string | null;
  ended_at?: number | null;
  trigger_entity_id?: string | null;
  stops?: Stop[] | null;
  orders?: Order[] | null;
  has_acted?: boolean | null;
  error?: "missing_action" | "other" | "template" | null;
  failed_for?: string[] | null;
  failed_to_notify?: boolean | null;
}

interface Stop {
  kind: "presence" | "state" | "sun" | "template" | "time";
  entity_ids?: string[] | null;
  attribute?: string | null;
  mode?: string | null;
  above?: number | null;
  below?: number | null;
  is_too_recent?: boolean | null;
  is_in_another_zone?: boolean | null;
  is_negated?: boolean | null;
  weekdays?: number[] | null;
  after?: string | null;
  before?: string | null;
  after_sun?: "sunrise" | "sunset" | null;
  before_sun?: "sunrise" | "sunset" | null;
  holds_back?: Order[] | null;
}

interface Order {
  entity_id: string;
  action?: string | null;
  at?: number | null;
}

interface Receipt {
  stored: number;
  repeated: number;
  refused: number;
  warnings: string[];
}

interface SyncState {
  synced: number[][];
  not_before: number;
}

interface WantedStatistics {
  wanted: Record<string, number[][]>;
}

interface StatisticsPage {
  entity_id: string;
  synced: number[];
  hours?: SentHour[] | null;
  unit?: string | null;
  registry_id?: string | null;
}

interface SentHour {
  at: number;
  minimum?: number | null;
  maximum?: number | null;
  mean?: number | null;
  used?: number | null;
  last?: number | null;
}

interface StatisticsReceipt {
  stored: number;
  repeated: number;
  refused: number;
  warnings: string[];
  is_full: boolean;
}

interface ImportReport {
  habits: number;
  summary: string;
  files: ImportedFile[];
}

interface ImportedFile {
  stored: number;
  repeated: number;
  refused: number;
  warnings: string[];
  file: string;
  kind: string;
}

interface RunHistory {
  query: HistoryQuery;
  now?: string | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface HistoryQuery {
  of: Subject;
  measure: "amount" | "between" | "change" | "cost" | "count" | "duration" | "first" | "last" | "longest" | "maximum" | "mean" | "median" | "minimum" | "share" | "since" | "state" | "usual" | "usual_time";
  until?: Subject | null;
  period?: Period | null;
  while?: Condition[] | null;
  group_by?: "cause" | "day" | "hour" | "month" | "room" | "stretch" | "thing" | "week" | "weekday" | "year" | null;
  keep?: Bounds | null;
  order?: "earliest" | "highest" | "latest" | "lowest" | null;
  limit?: number | null;
  across?: "count" | "maximum" | "mean" | "median" | "minimum" | "sum" | null;
  compare?: Comparison | null;
  unit?: string | null;
  give?: "age" | "difference" | "fall" | "name" | "time" | null;
}

interface Subject {
  thing?: string | string[] | null;
  entity?: string | string[] | null;
  kind?: string | string[] | null;
  domain?: string | string[] | null;
  area?: string | string[] | null;
  floor?: string | string[] | null;
  zone?: string | string[] | null;
  label?: string | string[] | null;
  aspect?: string | null;
  attribute?: string | null;
  is?: boolean | string | string[] | null;
  above?: number | null;
  below?: number | null;
  changes?: "any" | "down" | "up" | null;
  unit?: string | null;
  not?: boolean | null;
  every?: boolean | null;
  by?: string | null;
}

interface Period {
  relative?: string | null;
  start?: string | null;
  end?: string | null;
  hours?: [string, string] | null;
  weekdays?: ("friday" | "monday" | "saturday" | "sunday" | "thursday" | "tuesday" | "wednesday")[] | null;
  at?: string | null;
  except?: Times[] | null;
  event?: Marker | null;
  trip?: "all" | "last" | null;
}

interface Times {
  relative?: string | null;
  start?: string | null;
  end?: string | null;
  hours?: [string, string] | null;
  weekdays?: ("friday" | "monday" | "saturday" | "sunday" | "thursday" | "tuesday" | "wednesday")[] | null;
}

interface Marker {
  thing?: string | string[] | null;
  entity?: string | string[] | null;
  kind?: string | string[] | null;
  domain?: string | string[] | null;
  area?: string | string[] | null;
  floor?: string | string[] | null;
  zone?: string | string[] | null;
  label?: string | string[] | null;
  aspect?: string | null;
  attribute?: string | null;
  is?: boolean | string | string[] | null;
  above?: number | null;
  below?: number | null;
  changes?: "any" | "down" | "up" | null;
  unit?: string | null;
  not?: boolean | null;
  every?: boolean | null;
  by?: string | null;
  side?: "after" | "at" | "before" | "since" | null;
  which?: "first" | "last" | null;
}

interface Condition {
  thing?: string | string[] | null;
  entity?: string | string[] | null;
  kind?: string | string[] | null;
  domain?: string | string[] | null;
  area?: string | string[] | null;
  floor?: string | string[] | null;
  zone?: string | string[] | null;
  label?: string | string[] | null;
  aspect?: string | null;
  attribute?: string | null;
  is?: boolean | string | string[] | null;
  above?: number | null;
  below?: number | null;
  changes?: "any" | "down" | "up" | null;
  unit?: string | null;
  not?: boolean | null;
  every?: boolean | null;
  by?: string | null;
  or?: Subject[] | null;
}

interface Bounds {
  above?: number | null;
  below?: number | null;
  unit?: string | null;
}

interface Comparison {
  of?: Subject | null;
  period?: Period | null;
  while?: Condition[] | null;
}

interface HistoryResult {
  value: number | string | null;
  unit: string | null;
  rows: HistoryRow[];
  total: number;
  coverage: number;
  is_estimate: boolean;
  start: string;
  end: string;
  answer: string;
  compared: Compared | null;
  query: HistoryQuery;
}

interface HistoryRow {
  key: number | string;
  name: string;
  value: number | string | null;
  coverage: number;
  is_estimate: boolean;
  start: string | null;
  end: string | null;
  at: string | null;
}

interface Compared {
  value: number | string | null;
  unit: string | null;
  rows: HistoryRow[];
  total: number;
  coverage: number;
  is_estimate: boolean;
  start: string;
  end: string;
  basis: "per_day" | "same_part" | "whole";
  values: [number, number] | null;
}

interface ReadPast {
  start: number;
  end: number;
  entity_id?: string | null;
  is_first?: boolean | null;
}

interface PastStates {
  known: number[][];
  rows: PastState[];
  runs: number[];
  next: number | null;
}

interface PastState {
  at: number;
  state: string | number;
  is_found?: boolean;
  attributes?: string;
  cause?: "automation" | "device" | "script" | "unknown" | "user";
  actor?: string;
}

interface Ask {
  question: string;
  conversation_id?: string | null;
  area_id?: string | null;
  now?: string | null;
  thread?: string[] | null;
  about?: string[] | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface Answer {
  status: "answered" | "clarify" | "no_data" | "out_of_scope";
  answer: string;
  value: number | string | null;
  unit: string | null;
  results: Result[];
  total: number;
  sources: ResultSource[];
  confidence: number;
  hypothesis: Hypothesis;
  validation: Validation;
  choices: string[];
  thread: string[] | null;
  about: string[];
  chart: Chart | null;
  history_query: HistoryQuery | null;
  warnings: string[];
  is_command: boolean;
  language: string;
  conversation_id: string;
  query_id: string;
}

interface Chart {
  kind: "bars" | "line" | "spans";
  unit: string | null;
  start: string;
  end: string;
  points: [string, number][];
}

interface Hypothesis {
  question_type: string;
  primary_intent: string;
  confidence: "high" | "low" | "medium" | "unknown";
  assumptions: string[];
  clarification_questions: string[];
  required_context_types: string[];
  information_gaps: Gap[];
}

interface Gap {
  gap_type: string;
  severity: "critical" | "important" | "optional";
  description: string;
  suggested_query: string | null;
  examples: string[];
}

interface Result {
  type: string;
  id: string;
  description: string;
  score: number;
  confidence: number;
  entity_id?: string | null;
  file?: string;
  page?: number | null;
  section?: string | null;
  text?: string;
}

interface ResultSource {
  type: string;
  id: string;
  found_by: string[];
}

interface Validation {
  passed: boolean;
  problems: string[];
  retried: boolean;
}

interface GetExamples {
  language?: string | null;
}

interface Examples {
  questions: string[];
}

interface RAGQuery {
  query_type?: "causal" | "contextual" | "semantic" | "structural" | "temporal" | null;
  text?: string | null;
  entity_id?: string | null;
  zone_id?: string | null;
  mood?: string | null;
  time_context?: "day" | "evening" | "morning" | "night" | "weekday" | "weekend" | null;
  max_results?: number | null;
  min_confidence?: number | null;
  include_evidence?: boolean | null;
  max_hops?: number | null;
}

interface RAGResult {
  results: Result[];
  sources: ResultSource[];
  confidence: number;
  evidence: ResultEvidence[];
  note: string | null;
}

interface ResultEvidence {
  type: string;
  id: string;
}

interface SearchHome {
  text: string;
  max_results?: number | null;
}

interface RelatedPatterns {
  entity_id: string;
  max_results?: number | null;
  min_confidence?: number | null;
  include_evidence?: boolean | null;
}

interface ListThings {
  kind?: string | null;
  category?: "appliances" | "climate" | "energy" | "lights" | "media" | "openings" | "other" | "people" | "rooms" | "sensors" | null;
  area_id?: string | null;
  text?: string | null;
  unsure?: boolean | null;
  limit?: number | null;
  offset?: number | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface ThingList {
  things: ShownThing[];
  total: number;
  counts: Record<"appliances" | "climate" | "energy" | "lights" | "media" | "openings" | "other" | "people" | "rooms" | "sensors", number>;
}

interface ShownThing {
  id: string;
  name: string;
  kind: string;
  kind_name: string;
  category: "appliances" | "climate" | "energy" | "lights" | "media" | "openings" | "other" | "people" | "rooms" | "sensors";
  area_id: string | null;
  area: string | null;
  gist: string[];
  ground: "area" | "dashboard" | "entity" | "home" | "name" | "product" | "user";
  reason: string;
  guess: ThingGuess | null;
  corrected: boolean;
  dismissed: boolean;
  parts: ShownPart[];
  aspects: ShownAspect[];
  lacks: NamedKey[] | null;
}

interface ThingGuess {
  kind: string;
  question: string;
  reason: string;
}

interface ShownPart {
  name: string;
  device_id: string | null;
  entity_ids: string[];
}

interface ShownAspect {
  aspect: string;
  name: string;
  value: number | string | null;
  unit: string | null;
  text: string | null;
  sources: ShownSource[];
}

interface ShownSource {
  entity_id: string;
  name: string;
  attribute: string | null;
  ground: "area" | "availability" | "class" | "dashboard" | "entity" | "name" | "power" | "room" | "state" | "switch" | "user";
  reason: string;
}

interface NamedKey {
  key: string;
  name: string;
}

interface AskThingDetails {
  thing_id: string;
  start?: string | null;
  end?: string | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface ThingDetails {
  thing: ShownThing;
  start: string;
  end: string;
  runs: ShownRun[] | null;
  run_count: number | null;
  curve: ThingCurve | null;
  spans: [number, number][];
  unknown: [number, number][];
  times: TimeOn[];
  zones: TimeOn[];
  ranges: AspectRange[];
  amounts: Record<string, ShownAmount>;
  consumers: ShownConsumer[];
  health: ThingHealth;
}

interface ShownRun {
  start: string;
  end: string | null;
  seconds: number;
  complete: boolean;
  energy: number | null;
  cost: number | null;
  currency: string | null;
  cost_is_estimate: boolean;
}

interface ThingCurve {
  aspect: string;
  name: string;
  unit: string | null;
  step_seconds: number;
  points: (CurvePoint | null)[];
}

type CurvePoint = [
  low: number,
  mean: number,
  high: number,
];

interface TimeOn {
  key: string;
  name: string;
  seconds: number | null;
  times: number | null;
  known_seconds: number;
}

interface AspectRange {
  aspect: string;
  name: string;
  unit: string | null;
  minimum: number | null;
  mean: number | null;
  maximum: number | null;
  known_seconds: number;
}

interface ShownAmount {
  name: string;
  value: number | null;
  unit: string | null;
  known: number;
  estimate: boolean;
}

interface ShownConsumer {
  id: string;
  used: ShownAmount;
  share: number | null;
  tracked: boolean;
}

interface ThingHealth {
  connection: ShownConnection | null;
  battery: ShownBattery | null;
  updates: string[];
}

interface ShownConnection {
  online: boolean | null;
  offline_since: string | null;
  dropouts: number | null;
  offline_seconds: number | null;
}

interface ShownBattery {
  level: number | null;
  low: boolean;
  rechargeable: boolean;
  changed_at: string | null;
  days_left: number | null;
}

interface SetThing {
  thing_id: string;
  kind?: string | null;
  name?: string | null;
  sources?: Record<string, string[]> | null;
  dismissed?: boolean | null;
  detach?: string[] | null;
  reset?: boolean | null;
}

interface SavedThing {
  id: string | null;
}

interface LearningResult {
  habits: number;
  summary: string;
}

interface AllHabits {
  habits: ShownHabit[];
  learning: LearningReport;
}

interface ShownHabit {
  id: string;
  trigger: RulePart;
  conditions: RulePart[];
  action: RulePart;
  within_seconds: number;
  confidence: number;
  description: string;
  kind: "adjustment" | "routine" | "sequence" | "threshold";
  status: "active" | "automated" | "faded" | "unconfirmed";
  automation_entity_id: string | null;
  evidence: ShownEvidence;
}

interface RulePart {
  entity_id?: string;
  state?: string;
  for_seconds?: number;
  time?: string;
  sun?: "sunrise" | "sunset";
  offset_seconds?: number;
  after?: string;
  before?: string;
  weekdays?: number[];
  above?: number;
  below?: number;
  attribute?: string;
  data?: Record<string, number>;
  adjusts?: string;
  at_home?: boolean;
  states?: string[];
  excluded?: boolean;
  months?: number[];
  days?: number[];
  first?: number;
  last?: number;
}

interface ShownEvidence {
  chances: number;
  hits: number;
  lower_bound: number;
  expected_rate: number;
  usual_delay_seconds: number | null;
  days: number;
  first_seen: string | null;
  last_seen: string | null;
  hits_by_hand: number;
  hits_automated: number;
  week_hours: number[];
  examples: ShownExample[];
  since: string | null;
  imported?: Record<string, number>;
}

interface ShownExample {
  at: string;
  action_at: string | null;
}

interface LearningReport {
  summary: string;
  watching: ShownHabit[];
}

interface ListSuggestions {
  status?: "accepted" | "dismissed" | "open" | "snoozed" | "trial" | null;
  limit?: number | null;
  offset?: number | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface SuggestionList {
  suggestions: ShownSuggestion[];
  total: number;
  waiting: number;
  watched: ShownSuggestion[];
  note: string | null;
}

interface ShownSuggestion {
  id: string;
  trigger: RulePart;
  conditions: RulePart[];
  action: RulePart;
  within_seconds: number;
  confidence: number;
  description: string;
  kind: "adjustment" | "routine" | "sequence" | "threshold" | "saving" | "wish";
  status: "accepted" | "dismissed" | "open" | "snoozed" | "trial";
  until: string | null;
  title: string;
  habit_ids: string[];
  entity_ids: string[];
  saved_per_week: number | null;
  evidence: ShownEvidence;
  saving: Saving | null;
  reason: string | null;
  days_needed: number | null;
  replay: ShownReplay | null;
  trial: ShownReplay | null;
  warnings: ClashWarning[];
  automation: Record<string, unknown>;
  automation_yaml: string;
  automation_entity_id: string | null;
}

interface Saving {
  type: "dear_hours" | "house_empty" | "standby" | "window_open";
  days: number;
  hours: number;
  amount: number | null;
  unit: string | null;
  cost: number | null;
  currency: string | null;
  is_of_house: boolean;
  cheaper_cost: number | null;
  cheaper_from: string | null;
}

interface ShownReplay {
  start: string;
  end: string;
  runs: number;
  hits: number;
  misses: number;
  description: string;
  examples: ShownExample[];
  finished?: boolean;
}

interface ClashWarning {
  kind: string;
  entity_id: string | null;
  message: string;
}

interface UpdateSuggestion {
  suggestion_id: string;
  status: "accepted" | "dismissed" | "open" | "snoozed" | "trial";
  days?: number | null;
  undo?: boolean | null;
  user_id?: string | null;
  language?: string | null;
}

interface UpdatedSuggestion {
  suggestion: ShownSuggestion | null;
}

interface ListFindings {
  status?: "dismissed" | "open" | "waiting" | null;
  limit?: number | null;
  offset?: number | null;
  now?: string | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface FindingList {
  findings: ShownFinding[];
  total: number;
  waiting: number;
  dismissed: number;
  checked_until: string | null;
  note: string | null;
}

interface ShownFinding {
  id: string;
  kind: "broken" | "conflict" | "dormant" | "silent" | "undone";
  status: "dismissed" | "open" | "waiting";
  entity_id: string;
  title: string;
  description: string;
  advice: string;
  automations: NamedEntity[];
  evidence: FindingEvidence;
}

interface NamedEntity {
  entity_id: string;
  name: string;
}

interface FindingEvidence {
  examples?: ShownExample[];
  device?: string;
  devices?: string[];
  entities?: Record<string, unknown>[];
  change?: Record<string, unknown> | null;
}

interface DismissFinding {
  finding_id: string;
  undo?: boolean | null;
  language?: string | null;
}

interface DismissedFinding {
  finding: ShownFinding;
}

interface GetMood {
  zone_id?: string | null;
}

interface Estimate {
  zone_id: string | null;
  base: string;
  mood: string;
  confidence: number;
  correlations: Record<string, number>;
  evidence: (MoodHabit | MoodObservation)[];
  observations: MoodObservation[];
  set_by_user: boolean;
}

interface MoodHabit {
  id: string;
  trigger: RulePart;
  conditions: RulePart[];
  action: RulePart;
  within_seconds: number;
  confidence: number;
  description: string;
  kind: "adjustment" | "routine" | "sequence" | "threshold";
  status: "active" | "automated" | "faded" | "unconfirmed";
  automation_entity_id: string | null;
}

interface MoodObservation {
  id: "dark_and_still" | "in_use" | "moving_about" | "nobody_home" | "set_by_user";
  description: string;
  entity_id: string | null;
}

interface SetMood {
  mood: string;
  zone_id?: string | null;
  user_id?: string | null;
}

interface MoodEntities {
  mood: string;
  zone_id?: string | null;
  time_context?: "day" | "evening" | "morning" | "night" | "weekday" | "weekend" | null;
  max_results?: number | null;
  min_confidence?: number | null;
}

interface Remember {
  text: string;
  user_id?: string | null;
}

interface Remembered {
  id: string;
  text: string;
  entity_ids: string[];
  moods: string[];
  times: string[];
}

interface Forget {
  entity_ids?: string[] | null;
  device_ids?: string[] | null;
  area_ids?: string[] | null;
  preference_ids?: string[] | null;
  everything?: boolean | null;
  keep_learning?: boolean | null;
  damaged_copies?: boolean | null;
}

interface Erased {
  entities: number;
  events: number;
  habits: number;
  warnings?: string[];
}

interface Forgotten {
  tombstones?: Tombstone[] | null;
  everything_before?: number | null;
}

interface Tombstone {
  digest: string;
  before: number;
  blocked: boolean;
  blocked_with: string;
}

interface AllForgotten {
  tombstones: Tombstone[];
  everything_before: number;
}

interface LetIn {
  digest: string;
}

interface AddedFiles {
  files: AddedFile[];
}

interface AddedFile {
  file: string;
  status: "added" | "failed" | "unchanged" | "updated";
  document: ShownDocument | null;
  embedded: number;
  warnings: string[];
  error: Failure | null;
}

interface ShownDocument {
  document_id: string;
  collection: string;
  file: string;
  type: "docx" | "markdown" | "pdf" | "text";
  version: number;
  size_bytes: number;
  pages: number | null;
  chunks: number;
  chunk_size: number;
  chunk_overlap: number;
  device_id: string | null;
  entity_id: string | null;
  area_id: string | null;
  tied_to: string | null;
  opening: string;
  shared: boolean;
  added_by: string | null;
  indexed_at: string;
}

interface ListDocuments {
  collection?: string | null;
  language?: string | null;
}

interface DocumentList {
  documents: ShownDocument[];
  collections: CollectionSize[];
  indexing: FileProgress[];
  checklists: ShippedChecklist[];
  limits: DocumentLimits;
}

interface CollectionSize {
  name: string;
  documents: number;
  chunks: number;
}

interface FileProgress {
  file: string;
  collection: string;
  step: "embedding" | "reading";
  done: number;
  total: number | null;
}

interface ShippedChecklist {
  name: string;
  title: string | null;
}

interface DocumentLimits {
  file_bytes: number;
  pages: number;
  extensions: string[];
}

interface RemoveDocument {
  document?: string | null;
  collection?: string | null;
  whole_collection?: boolean | null;
}

interface RemovedDocuments {
  removed: ShownDocument[];
}

interface ShareDocument {
  document: string;
  collection?: string | null;
  shared?: boolean | null;
}

interface SharedDocument {
  document: ShownDocument;
}

interface SearchDocuments {
  text: string;
  collection?: string | null;
  device_id?: string | null;
  area_id?: string | null;
  max_results?: number | null;
}

interface FoundPassages {
  results: ShownPassage[];
  found: boolean;
  confidence: number;
  related_terms: string[];
}

interface ShownPassage {
  text: string;
  section: string | null;
  page: number | null;
  has_tables: boolean;
  has_images: boolean;
  score: number;
  confidence: number;
  document_id: string;
  collection: string;
  file: string;
  document_type: "docx" | "markdown" | "pdf" | "text";
  version: number;
  index: number;
  indexed_at: string;
  characters: number;
  tokens: number;
}

interface CheckDocuments {
  checklist: unknown;
  collection?: string | null;
  document?: string | null;
  device_id?: string | null;
  area_id?: string | null;
  language?: string | null;
  now?: string | null;
}

interface CheckReport {
  title: string | null;
  met: boolean | null;
  criteria: CheckedCriterion[];
}

interface CheckedCriterion {
  id: string;
  title: string;
  goal: string;
  met: boolean | null;
  value: string | null;
  reason: string;
  confidence: number;
  sources: ShownPassage[];
}

interface EvaluateDocuments {
  questions: unknown;
  collection?: string | null;
  chunk_sizes?: number[] | null;
}

interface Evaluation {
  runs: Score[];
}

interface Score {
  chunk_size: number | null;
  chunks: number;
  questions: number;
  precision: number | null;
  recall: number | null;
  f1: number | null;
  hit_at_1: number | null;
  hit_at_5: number | null;
  declined_rightly: number | null;
  mistakes: Mistake[];
}

interface Mistake {
  question: string;
  found: boolean;
  file: string | null;
  page: number | null;
}

interface Locale {
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface Picture {
  nodes: ShownNode[];
  edges: ShownEdge[];
}

interface ShownNode {
  key: string;
  type: "area" | "automation" | "cap" | "device" | "document" | "domain" | "entity" | "mood" | "pattern" | "tag" | "thing" | "time" | "user" | "zone";
  id: string;
  name: string;
  minor?: boolean;
  floor?: boolean;
  status?: "active" | "automated" | "faded" | "unconfirmed";
  strength?: number;
  moment?: string;
  sun?: "sunrise" | "sunset";
}

type ShownEdge = [
  source: number,
  target: number,
  type: "active_during" | "avoided_by" | "belongs_to" | "controls" | "correlates" | "documents" | "feeds" | "has_cap" | "has_tag" | "measures" | "preferred_by" | "reads" | "relates_mood" | "triggers",
  source_type: "explicit" | "inferred" | "learned",
  confidence: number,
];

interface GraphDetail {
  node?: string | null;
  edge?: EdgeName | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface EdgeName {
  source: string;
  type: "active_during" | "avoided_by" | "belongs_to" | "controls" | "correlates" | "documents" | "feeds" | "has_cap" | "has_tag" | "measures" | "preferred_by" | "reads" | "relates_mood" | "triggers";
  target: string;
}

interface Detail {
  title: string;
  evidence: string[];
  entity_id: string | null;
  before: ShownStep[];
  after: ShownStep[];
  source_type: "explicit" | "inferred" | "learned" | null;
  confidence: number | null;
  habit: ListedHabit | null;
}

interface ShownStep {
  key: string;
  type: "automation" | "pattern";
  description: string;
  source_type: "explicit" | "inferred" | "learned";
  confidence: number;
  hops: number;
}

interface ListedHabit {
  id: string;
  trigger: RulePart;
  conditions: RulePart[];
  action: RulePart;
  within_seconds: number;
  confidence: number;
  description: string;
  kind: "adjustment" | "routine" | "sequence" | "threshold";
  status: "active" | "automated" | "faded" | "unconfirmed";
  automation_entity_id: string | null;
  evidence: ShownEvidence;
  rule: string;
  area: string | null;
}

interface ListHabits {
  status?: "active" | "automated" | "faded" | "unconfirmed" | null;
  kind?: "adjustment" | "routine" | "sequence" | "threshold" | null;
  entity_id?: string | null;
  zone_id?: string | null;
  area_id?: string | null;
  text?: string | null;
  limit?: number | null;
  offset?: number | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface HabitList {
  habits: ListedHabit[];
  total: number;
  counts: Record<"active" | "automated" | "faded" | "unconfirmed", number>;
}

interface ZoneList {
  zones: ListedZone[];
  areas: ListedArea[];
}

interface ListedZone {
  zone_id: string;
  name: string;
  kind: "custom" | "floor";
  areas: string[];
}

interface ListedArea {
  area_id: string;
  name: string;
  floor_id: string | null;
  entities: number;
}

interface AskThingChoices {
  thing_id: string;
  aspect?: string | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface ThingChoices {
  kinds: KindChoice[];
  aspects: AspectChoice[];
  entities: SourceChoice[];
}

interface KindChoice {
  key: string;
  name: string;
  category: "appliances" | "climate" | "energy" | "lights" | "media" | "openings" | "other" | "people" | "rooms" | "sensors";
}

interface AspectChoice {
  key: string;
  name: string;
  several: boolean;
}

interface SourceChoice {
  entity_id: string;
  name: string;
  area: string | null;
}

interface GetOverview {
  include_entities?: boolean | null;
  language?: string | null;
  time_format?: "12" | "24" | null;
}

interface Overview {
  stored: Totals;
  learning: LearningProgress;
  preferences: ShownPreference[];
  forgettable: Forgettable | null;
}

interface Totals {
  entities: number;
  devices: number;
  areas: number;
  events: number;
  habits: number;
  preferences: number;
  first_event: string | null;
  last_event: string | null;
  days: number;
  database_bytes: number | null;
  excluded_entities: number | null;
  learn_days: number;
  keep_days: number | null;
  max_size_mb: number;
}

interface LearningProgress {
  state: "empty" | "learning" | "ready";
  days_observed: number;
  days_needed: number;
  last_learned: string | null;
  seen: string[];
  missing: Missing[];
  watching: ListedHabit[];
}

interface Missing {
  code: string;
  message: string;
}

interface ShownPreference {
  id: string;
  text: string;
  at: string;
  user: string | null;
}

interface Forgettable {
  areas: StoredArea[];
  devices: StoredDevice[];
  entities: StoredEntity[];
}

interface StoredArea {
  name: string;
  events: number;
  habits: number;
  area_id: string;
  entities: number;
}

interface StoredDevice {
  name: string;
  events: number;
  habits: number;
  device_id: string;
  area_id: string | null;
  entities: number;
}

interface StoredEntity {
  name: string;
  events: number;
  habits: number;
  entity_id: string;
  area_id: string | null;
  device_id: string | null;
  first_event: string | null;
  last_event: string | null;
  removed: boolean;
}
