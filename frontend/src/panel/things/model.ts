import { call, type Fields, type Reply } from "../../shared/api";
import { icon } from "../../shared/controls";
import type { Formats } from "../../shared/formats";
import type { HomeAssistant } from "../../shared/hass";

export type Details = Reply<"thing_details">;
export type Thing = Details["thing"];
export type Category = Thing["category"];
export type Correction = Omit<Fields<"set_thing">, "thing_id">;

export const LIST_PATH = "/home-copilot/things";

const CATEGORY_ICONS: Record<Category, string> = {
  appliances: "devices",
  climate: "radiator",
  energy: "flash-outline",
  rooms: "floor-plan",
  media: "television",
  people: "account-outline",
  lights: "lightbulb-outline",
  openings: "door",
  sensors: "motion-sensor",
  other: "power-plug-outline",
};
export const CATEGORIES = Object.keys(CATEGORY_ICONS) as Category[];

const KIND_ICONS: Record<string, string> = {
  washer: "washing-machine",
  dryer: "tumble-dryer",
  dishwasher: "dishwasher",
  oven: "stove",
  hob: "pot-steam-outline",
  microwave: "microwave",
  coffee_machine: "coffee-maker-outline",
  kettle: "kettle-outline",
  fridge: "fridge-outline",
  freezer: "snowflake",
  vacuum: "robot-vacuum",
  mower: "robot-mower-outline",
  boiler: "water-boiler",
  heat_pump: "heat-pump-outline",
  thermostat: "thermostat",
  cooling: "snowflake",
  fan: "fan",
  gas: "fire",
  water: "water-outline",
  solar: "solar-power",
  home_battery: "home-battery-outline",
  car: "car-outline",
  car_charger: "ev-station",
  outdoors: "tree-outline",
  speaker: "speaker",
  internet: "web",
  router: "router-wireless",
  phone: "cellphone",
  blind: "window-shutter",
  window: "window-closed-variant",
  lock: "lock-outline",
  room_sensor: "thermometer",
  leak_sensor: "water-alert-outline",
  smoke_alarm: "smoke-detector-outline",
};

export function thingIcon(hass: HomeAssistant, { kind, category, area_id }: Thing): unknown {
  const own = kind === "room" ? hass.areas[area_id ?? ""]?.icon : null;
  return icon(own?.startsWith("mdi:") ? own : `mdi:${KIND_ICONS[kind] ?? CATEGORY_ICONS[category]}`);
}

/** Without what its name already says. */
export function kindAndArea({ name, kind_name, area }: Thing): (string | null)[] {
  return [kind_name, area].filter((fact) => fact?.toLowerCase() !== name.toLowerCase());
}

export function pathOf(id: string): string {
  return `${LIST_PATH}/${encodeURIComponent(id)}`;
}

/** Resolves to its id from now on, which is another if it has become a part of a thing that was known. */
export async function correct(hass: HomeAssistant, id: string, said: Correction): Promise<string | null> {
  return (await call(hass, "set_thing", { thing_id: id, ...said })).id;
}

export function amountText(formats: Formats, value: number, unit: string | null): string {
  if (unit && /^[A-Z]{3}$/.test(unit) && !/CF$/.test(unit)) {
    return formats.number(value, { style: "currency", currency: unit });
  }
  const size = Math.abs(value);
  const digits = size >= 100 || unit === "%" ? 0 : size >= 10 ? 1 : 2;
  return `${formats.number(value, size < 0.1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: digits })} ${unit ?? ""}`.trim();
}
