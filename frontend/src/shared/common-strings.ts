import { defineStrings } from "./strings";

export const commonStrings = defineStrings(
  {
    loading: "Loading",
    retry: "Try again",
    cancel: "Cancel",
    close: "Close",
    undo: "Undo",
    title: "Title",
    offline: "Home CoPilot is not reachable",
    offline_hint:
      "This reconnects by itself. If it lasts, check that its app or container runs, and look for a repair in Settings.",
    not_loaded: "Home CoPilot is not running",
    not_loaded_hint: "It may still be starting. Otherwise, check it under Settings, Devices & services.",
    unauthorized: "For administrators only",
    unauthorized_hint: "Ask an administrator of this home.",
    failed: "That did not work",
    show_more: "Show {count} more",
    page: "page {page}",
    week_hours: "When it happens",
    week_hours_peak: "Most often on {day} around {time}",
  },
  {
    loading: "Wird geladen",
    retry: "Erneut versuchen",
    cancel: "Abbrechen",
    close: "Schließen",
    undo: "Rückgängig",
    title: "Titel",
    offline: "Home CoPilot ist nicht erreichbar",
    offline_hint:
      "Die Verbindung kommt von selbst zurück. Falls nicht, prüfe, ob die App oder der Container läuft, und sieh in den Einstellungen nach Reparaturen.",
    not_loaded: "Home CoPilot läuft nicht",
    not_loaded_hint: "Vielleicht startet es noch. Sieh sonst unter Einstellungen, Geräte & Dienste nach.",
    unauthorized: "Nur für Administratoren",
    unauthorized_hint: "Frag jemanden, der dieses Zuhause verwaltet.",
    failed: "Das hat nicht geklappt",
    show_more: "{count} weitere anzeigen",
    page: "Seite {page}",
    week_hours: "Wann es passiert",
    week_hours_peak: "Am häufigsten am {day} gegen {time}",
  },
);
