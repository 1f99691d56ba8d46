import { LIGHTS } from '../../../content/kuyama/hazards/hazards';
import type { Action, Draft, Records } from '../../../engine';
import { activeParty, ensureParty } from '../../party/rules/parties';
import { Condition, LegacyLight } from '../records';
import { addCondition, conditionsOf, conditionTitle } from './conditions';

// A light is a condition. Time rolls its usage die and the Meatgrinder makes it flicker; either can put it out.

export type Light = Condition & { flickers: number };
type LightName = (typeof LIGHTS)[number]['name'];

export const FLICKERS: Record<LightName, number> = { Candle: 2, Torch: 3, Lantern: 4 };

const presetOf = (name: string): (typeof LIGHTS)[number] =>
  LIGHTS.find((preset) => preset.name === name) ?? LIGHTS[0];

/** How many flickers a new light of this name lasts. A renamed light counts as a torch. */
export function fullFlickers(name: string): number {
  return FLICKERS[presetOf(name).name];
}

function fromLegacy({ left, ...light }: LegacyLight, party: string): Light {
  const state = { party, damage: 0, seconds: 0, flickers: left, over: left === 0 || undefined };
  return { ...light, ...presetOf(light.name), ...state };
}

/** A party's lights, with those that have flickered out. */
export function lightsOf(records: Records, party = activeParty(records)?.id ?? ''): Light[] {
  const legacy = party === (activeParty(records)?.id ?? '') ? records.all(LegacyLight) : [];
  return [
    ...legacy.map((light) => fromLegacy(light, party)),
    ...conditionsOf(records, party)
      .filter(({ effect }) => effect === 'light')
      .map((light) => ({ ...light, flickers: light.over ? 0 : light.flickers || fullFlickers(light.name) })),
  ];
}

/** Turns each legacy light into a condition of the active party. Returns the new ids by the old. */
export function upgradeLights(draft: Draft): Map<string, string> {
  const ids = new Map<string, string>();
  for (const light of draft.all(LegacyLight)) {
    ids.set(light.id, draft.add(Condition, fromLegacy(light, ensureParty(draft).id)).id);
    draft.remove(LegacyLight, light.id);
  }
  return ids;
}

export const addLight: Action<{ name: LightName; party?: string }> = (draft, { name, party }) => {
  upgradeLights(draft);
  addCondition(draft, { ...presetOf(name), party: party ?? ensureParty(draft).id });
  return { text: `Lit a ${name.toLowerCase()}` };
};

/** A light goes out at 0 flickers, and burns again if it is given more. */
export const setFlickers: Action<{ id: string; flickers: number }> = (draft, { id, flickers }) => {
  const over = flickers === 0 || undefined;
  const { name } = draft.update(Condition, upgradeLights(draft).get(id) ?? id, { flickers, over });
  return { text: `${name}: ${flickers} left` };
};

export const putOutLight: Action<string> = (draft, given) => {
  const light = draft.get(Condition, upgradeLights(draft).get(given) ?? given);
  draft.remove(Condition, light.id);
  return { text: `${conditionTitle(draft, light)} is out` };
};

/** Every burning light of the active party loses a flicker. Returns what went out, as sentences. */
export function flickerLights(draft: Draft): string[] {
  upgradeLights(draft);
  const lit = lightsOf(draft).filter(({ flickers }) => flickers > 0);
  for (const { id, flickers } of lit)
    draft.update(Condition, id, { flickers: flickers - 1, over: flickers === 1 || undefined });
  const out = lit
    .filter(({ flickers }) => flickers === 1)
    .map(({ name }) => `A ${name.toLowerCase()} goes out.`);
  return out.length > 0 && out.length === lit.length ? [...out, 'All is dark.'] : out;
}
