import { Character, Party } from '../../../characters/party/records';
import { takeRations } from '../../../characters/party/rules/food';
import { livingIn } from '../../../characters/party/rules/parties';
import { type Effect, OFFERS, type Offer } from '../../../content/perilous-wilds/travel/offers';
import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import { rollDice } from '../../../engine/dice/roll';
import type { Draft } from '../../../engine/draft';
import { clamp } from '../../../engine/numbers';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { counted } from '../../../engine/words';
import { Condition } from '../../hazards/records';
import { addCondition } from '../../hazards/rules/conditions';
import { Journey } from '../../journey/records';
import { TravelRoll, WildsTravel } from '../records';
import { moveOf } from './roll';
import { wildsTravelOf } from './trek';

/** The effects that fall on someone of the GM's choice. */
export const AIMED: readonly Effect[] = ['famish', 'poison', 'injure', 'restless'];

export function offersFor(
  records: Records,
  { move, band, who }: TravelRoll,
): [heading: string, offers: readonly Offer[]][] {
  const { soft = [], hard = [], [band]: own = [] } = OFFERS[move] ?? {};
  if (band !== 'miss') return [['', own]];
  const xp: Offer[] = move !== 'wilds/make-camp' && records.find(Character, who) ? [['Mark XP', 'xp']] : [];
  return [
    ['', [...xp, ...own]],
    ['Soft moves', soft],
    ['Hard moves', hard],
  ];
}

/** How many more of its choices a result allows, if it is one that says to choose. */
export function picksLeft({ move, band, taken }: TravelRoll): number | undefined {
  const pick = moveOf(move).outcomes?.[band]?.pick;
  return pick && Math.max(0, pick - taken.length);
}

export interface Taking {
  /** The roll's. */
  id: string;
  label: string;
  who?: string;
  /** Rations saved. */
  count?: number;
}

function apply(
  draft: Draft,
  roll: TravelRoll,
  effect: Effect,
  { label, who = roll.who, count = 1 }: Taking,
  chance: Chance,
): string {
  const { party } = draft.get(Journey, roll.journey);
  const travel = wildsTravelOf(draft, roll.journey);
  const stock = (rations: number): string => {
    draft.update(Party, party, { rations: draft.get(Party, party).rations + rations });
    return counted(rations, 'ration');
  };
  const one = (): Character => draft.find(Character, who) ?? refuse('Only a character can take that.');
  const mark = (patch: Partial<Character>): string => draft.update(Character, one().id, patch).name;
  switch (effect) {
    case 'xp':
      return `${mark({ xp: one().xp + 1 })} marked XP`;
    case 'all-xp':
      for (const { id, xp } of livingIn(draft, party)) draft.update(Character, id, { xp: xp + 1 });
      return 'Everyone marked XP';
    case 'forward':
      for (const { id, forward, daysHungry } of livingIn(draft, party))
        if (roll.eaten === undefined || !daysHungry)
          draft.update(Character, id, { forward: Math.min(9, forward + 1) });
      return `+1 forward for ${roll.eaten === undefined ? 'everyone' : 'all who ate'}`;
    case 'slow':
    case 'halt':
      draft.update(WildsTravel, travel.id, { headway: effect === 'slow' && travel.headway ? 0.5 : 0 });
      return `${label}: ${effect === 'slow' ? 'half the' : 'no'} ground gained today`;
    case 'save':
      return `Saved ${stock(clamp(count, 0, roll.eaten ?? 0))}`;
    case 'gather':
      return `Foraged ${stock(rollDice(travel.hunting ? '2d4' : '1d4', chance, 'Rations foraged').total)}`;
    case 'spoil':
      return `${counted(takeRations(draft, party, chance.die(4, 'Rations spoiled')), 'ration')} spoiled`;
    case 'taint':
      draft.update(WildsTravel, travel.id, { water: 0 });
      addCondition(draft, { party, name: label, until: 1 });
      return travel.dry ? 'The water is tainted, and poured away' : label;
    case 'famish':
      if (!one().weak) addCondition(draft, { party, who, name: 'Weak until fed', effect: 'famished' });
      return `${mark({ weak: true })} is weak until they eat 1 more ration`;
    case 'poison':
      return `${mark({ shaky: true, sick: true })} is shaky and sick`;
    case 'weak':
    case 'shaky':
    case 'sick':
      if (draft.find(Character, who)) return `${mark({ [effect]: true })} is ${effect}`;
      addCondition(draft, { party, name: `A follower is ${effect}` });
      return `A follower is ${effect}`;
    case 'injure':
      addCondition(draft, { party, who, name: 'Injured' });
      return `${one().name} is injured`;
    case 'restless':
      return `${mark({ hp: Math.max(Math.min(1, one().hp), one().hp - (roll.healed?.[who] ?? 0)) })} slept badly, and did not heal`;
    case 'lost':
      addCondition(draft, { party, name: label, effect });
      return 'Lost: no ground is gained until the way is found';
    case 'today':
    case 'lasting':
      addCondition(draft, { party, name: label, until: effect === 'today' ? 1 : 'removed' });
      return label;
    default:
      return label;
  }
}

export function takeOffer(draft: Draft, taking: Taking, chance: Chance): Outcome {
  const { id, label } = taking;
  const roll = draft.get(TravelRoll, id);
  const [, effect] =
    offersFor(draft, roll)
      .flatMap(([, offers]) => offers)
      .find(([name]) => name === label) ?? refuse(`This roll does not offer “${label}”.`);
  if (roll.taken.includes(label)) refuse(`“${label}” is already done for this roll.`);
  const text = apply(draft, roll, effect, taking, chance);
  draft.update(TravelRoll, id, {
    taken: [...roll.taken, label],
    news: text === label ? roll.news : [...roll.news, text],
  });
  return { text };
}

/** Ends being lost, or with a ration being weak from hunger. */
export function relieve(draft: Draft, id: string): Outcome {
  const { party, who = '', effect } = draft.get(Condition, id);
  draft.remove(Condition, id);
  if (effect === 'lost') return { text: 'Found the way again' };
  if (takeRations(draft, party, 1) === 0) refuse('There is no ration to spare.');
  return {
    text: `${draft.update(Character, who, { weak: undefined }).name} ate 1 more ration, and is no longer weak`,
  };
}
