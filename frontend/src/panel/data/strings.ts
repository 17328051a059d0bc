import { defineStrings } from "../../shared/strings";

export const strings = defineStrings(
  {
    heading: "What is stored about my home",
    hint: "It is stored on your own machine. Nothing goes elsewhere, except to a model server that you set.",
    stored_events: "changes",
    stored_entities: "entities",
    stored_days: "days of history",
    stored_habits: "habits",
    stored_bytes: "on disk",
    retention: "Habits are learned from the last {learn} days, and changes are kept for {keep} days.",
    no_retention: "Habits are learned from the last {learn} days, and changes are kept while there is room.",
    never:
      "Never stored: where people are beyond home or away, addresses, camera images, and your questions.",
    excluding:
      "To keep an entity, device or area out, pick it in the integration’s options, or give it the label aicp.rag.excluded.",
    excluded: [
      "One excluded entity is hidden, and is erased after seven days.",
      "{count} excluded entities are hidden, and are erased after seven days.",
    ],

    preferences: "Remembered preferences",
    things: "History in detail",
    areas: "Areas",
    devices: "Devices",
    entities: "Entities",
    search: "Search by name",
    no_match: "Nothing found",
    events: ["{count} change", "{count} changes"],
    habits: ["{count} habit", "{count} habits"],
    removed: "no longer in Home Assistant",

    forget: "Forget",
    forget_named: "Forget {name}",
    forget_heading: "Forget {name}?",
    forget_preference: "Forget this preference?",
    for_good: "This is erased at once, and cannot be undone. Home Assistant’s own history stays.",
    keep_learning: "Erase its past, and keep learning",
    keep_out: "Erase it with its documents, and keep it out from now on",
    everything: "Start afresh",
    everything_hint: "Erase all that is stored about your home. Learning then begins anew.",
    forget_everything: "Forget everything",
    everything_heading: "Forget everything?",
    understood:
      "I understand that all history, habits, decisions, preferences, zones and documents are erased",
    forgotten: "Forgotten",
    kept_out: "Kept out",
    kept_out_hint: "These were forgotten for good. Let one in again to learn from it from now on.",
    let_in: "Let in again",
    let_in_done: "{name} is recorded again from now on.",
  },
  {
    heading: "Was über mein Zuhause gespeichert ist",
    hint: "Alles liegt auf deinem eigenen Rechner. Nichts geht nach außen, außer an einen Modellserver, den du einrichtest.",
    stored_events: "Änderungen",
    stored_entities: "Entitäten",
    stored_days: "Tage Verlauf",
    stored_habits: "Gewohnheiten",
    stored_bytes: "Speicherplatz",
    retention:
      "Gewohnheiten werden aus den letzten {learn} Tagen gelernt, Änderungen bleiben {keep} Tage gespeichert.",
    no_retention:
      "Gewohnheiten werden aus den letzten {learn} Tagen gelernt, und Änderungen bleiben, solange Platz ist.",
    never:
      "Nie gespeichert: wo Personen sind (nur zu Hause oder unterwegs), Adressen, Kamerabilder und deine Fragen.",
    excluding:
      "Um eine Entität, ein Gerät oder einen Bereich auszuschließen, wähle sie in den Optionen der Integration oder vergib das Label aicp.rag.excluded.",
    excluded: [
      "Eine ausgeschlossene Entität ist verborgen und wird nach sieben Tagen gelöscht.",
      "{count} ausgeschlossene Entitäten sind verborgen und werden nach sieben Tagen gelöscht.",
    ],

    preferences: "Gemerkte Vorlieben",
    things: "Der Verlauf im Einzelnen",
    areas: "Bereiche",
    devices: "Geräte",
    entities: "Entitäten",
    search: "Nach Namen suchen",
    no_match: "Nichts gefunden",
    events: ["{count} Änderung", "{count} Änderungen"],
    habits: ["{count} Gewohnheit", "{count} Gewohnheiten"],
    removed: "nicht mehr in Home Assistant",

    forget: "Vergessen",
    forget_named: "{name} vergessen",
    forget_heading: "{name} vergessen?",
    forget_preference: "Diese Vorliebe vergessen?",
    for_good: "Das wird sofort und endgültig gelöscht. Der Verlauf von Home Assistant selbst bleibt.",
    keep_learning: "Vergangenes löschen und weiter lernen",
    keep_out: "Samt seinen Dokumenten löschen und künftig ausschließen",
    everything: "Neu anfangen",
    everything_hint: "Lösche alles, was über dein Zuhause gespeichert ist. Das Lernen beginnt dann von vorn.",
    forget_everything: "Alles vergessen",
    everything_heading: "Alles vergessen?",
    understood:
      "Mir ist klar, dass Verlauf, Gewohnheiten, Entscheidungen, Vorlieben, Zonen und Dokumente gelöscht werden",
    forgotten: "Vergessen",
    kept_out: "Dauerhaft vergessen",
    kept_out_hint: "Lass etwas davon wieder zu, um ab jetzt wieder daraus zu lernen.",
    let_in: "Wieder zulassen",
    let_in_done: "{name} wird ab jetzt wieder aufgezeichnet.",
  },
);
