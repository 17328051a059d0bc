/** Floors, zones and areas as choices. They may share a name or an id, so each is known by a key with its kind. */

import { call, type Reply } from "./api";
import { commonStrings } from "./common-strings";
import type { ChoiceGroup } from "./controls";
import type { HomeAssistant } from "./hass";
import type { Language } from "./strings";

const KINDS = ["floor", "zone", "area"] as const;

export type Zones = Reply<"list_zones">;
export type Zone = Zones["zones"][number];

export interface Place {
  /** As in the graph: `area:kitchen`, or `zone:upstairs` for a zone or floor. */
  key: string;
  id: string;
  name: string;
  kind: (typeof KINDS)[number];
}

export function loadZones(hass: HomeAssistant): Promise<Zones> {
  return call(hass, "list_zones", {});
}

export function placesOf({ zones, areas }: Zones): Place[] {
  return [
    ...zones.map(({ zone_id: id, name, kind }): Place => ({
      key: `zone:${id}`,
      id,
      name,
      kind: kind === "floor" ? kind : "zone",
    })),
    ...areas.map(({ area_id: id, name }): Place => ({ key: `area:${id}`, id, name, kind: "area" })),
  ];
}

export function nameWithKind(language: Language, { name, kind }: Place): string {
  return `${name} (${commonStrings(language)(kind)})`;
}

/** A closed list hides its headings, so namesakes also say what they are. */
export function placeChoices(language: Language, places: Place[]): ChoiceGroup[] {
  const hasNamesake = (place: Place) =>
    places.some((other) => other !== place && isCalled(other, place.name));
  return KINDS.map((kind) => ({
    heading: commonStrings(language)(`${kind}s`),
    choices: places
      .filter((place) => place.kind === kind)
      .map((place) => [place.key, hasNamesake(place) ? nameWithKind(language, place) : place.name]),
  }));
}

/** By its key, id or name. An id is made from the first name, so that one still finds it after a rename. */
export function findPlace(places: Place[], wanted: string): Place | undefined {
  const namesakes = places.filter((place) => isCalled(place, wanted));
  const hadTheNameFirst = ({ id }: Place) => id === slug(wanted);
  return (
    places.find(({ key }) => key === wanted) ??
    places.find(({ id }) => id === wanted) ??
    namesakes.find(hadTheNameFirst) ??
    namesakes[0] ??
    places.find(hadTheNameFirst)
  );
}

function isCalled(place: Place, name: string): boolean {
  return place.name.toLowerCase() === name.toLowerCase();
}

function slug(name: string): string {
  const plain = name.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ß", "ss");
  return plain.match(/[\p{L}\p{N}]+/gu)?.join("_") ?? "";
}
