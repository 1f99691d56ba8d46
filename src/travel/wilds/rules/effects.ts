import type { ChosenEffect, EffectRules, EffectSource } from '../../../characters';
import {
  addCondition,
  Character,
  Condition,
  changeHp,
  getCreature,
  livingCharactersIn,
  offersOf,
  Party,
  takeOffer,
  takeRations,
} from '../../../characters';
import type { Chance, Draft, Effect, Offer, OfferChoice, Outcome, Records } from '../../../engine';
import { capitalised, clamp, counted, listed, outcomeOf, refuse, rollDice } from '../../../engine';
import { Journey } from '../../journey/records';
import { conditionRule } from '../../journey/rules/effects';
import { TravelRoll, WildsTravel } from '../records';
import { travelMoveOf } from './roll';
import { wildsTravelOf } from './travel';

const MARK_XP: Effect = { does: 'xp', label: 'Mark XP' };

function addRations(draft: Draft, party: string, rations: number): string {
  draft.update(Party, party, { rations: draft.get(Party, party).rations + rations });
  return counted(rations, 'ration');
}

/** A follower has no abilities to weaken, so their debility is a condition. */
function addDebility(
  draft: Draft,
  { effect, source, target = source.who ?? '' }: ChosenEffect<Effect<'debility'>>,
): Outcome {
  const { debilities, untilFed } = effect;
  const { id: who, party, name } = getCreature(draft, target);
  const character = draft.find(Character, who);
  if (untilFed && !character?.weak)
    addCondition(draft, { party, who, name: 'Weak until fed', effect: 'famished' });
  for (const debility of debilities) {
    if (character) draft.update(Character, who, { [debility]: true });
    else if (!untilFed) addCondition(draft, { party, who, name: capitalised(debility) });
  }
  return { text: `${name} is ${listed(debilities)}${untilFed ? ' until they eat 1 more ration' : ''}` };
}

function rulesFor({ eaten = 0, healed = {} }: TravelRoll, travel: WildsTravel, party: string): EffectRules {
  return {
    note: { apply: () => undefined },
    encounter: { apply: () => undefined },
    condition: conditionRule,
    debility: { followersToo: true, apply: addDebility },
    headway: {
      apply(draft, { effect: { fraction }, label }) {
        draft.update(WildsTravel, travel.id, { headway: travel.headway && fraction });
        return { text: `${label}: ${fraction ? 'half the' : 'no'} ground gained today` };
      },
    },
    'save-rations': {
      options: () => [{ question: { label: 'Rations saved', max: eaten, confirm: 'Put them back' } }],
      apply: (draft, { amount = 1 }) => ({
        text: `Saved ${addRations(draft, party, clamp(amount, 0, eaten))}`,
      }),
    },
    'gather-rations': {
      apply(draft, _, chance) {
        const { total } = rollDice(travel.hunting ? '2d4' : '1d4', chance, 'Rations foraged');
        return { text: `Foraged ${addRations(draft, party, total)}` };
      },
    },
    'spoil-rations': {
      apply: (draft, _, chance) => ({
        text: `${counted(takeRations(draft, party, chance.die(4, 'Rations spoiled')), 'ration')} spoiled`,
      }),
    },
    'fine-meal': {
      apply(draft) {
        for (const { id, forward, daysHungry } of livingCharactersIn(draft, party))
          if (!daysHungry) draft.update(Character, id, { forward: Math.min(9, forward + 1) });
        return { text: '+1 forward for all who ate' };
      },
    },
    'taint-water': {
      apply(draft, { label }) {
        draft.update(WildsTravel, travel.id, { water: 0 });
        addCondition(draft, { party, name: label, effect: 'road', until: 1 });
        return { text: travel.dry ? 'The water is tainted, and poured away' : label };
      },
    },
    restless: {
      followersToo: true,
      apply(draft, { source, target = source.who ?? '' }) {
        const { id, name, hp } = getCreature(draft, target);
        // Wounds taken since the night may leave less to take back, and this never takes the last HP.
        const lost = Math.min(healed[id] ?? 0, hp - 1);
        if (lost > 0) changeHp(draft, { id, by: -lost });
        return { text: `${name} slept badly, and did not heal` };
      },
    },
  };
}

/** A day's distance is settled at its camp, and a journey's conditions end with it. */
function hasLapsed(effect: Effect, { kept }: TravelRoll, { over }: Journey): boolean {
  if (effect.does === 'headway') return Boolean(kept);
  return over && (effect.does === 'taint-water' || (effect.does === 'condition' && Boolean(effect.type)));
}

/** A travel roll stores the labels of its taken effects as their keys. */
function effectSourceOf(records: Records, roll: TravelRoll): EffectSource {
  const journey = records.get(Journey, roll.journey);
  const { party } = journey;
  const { effects = [] } = outcomeOf(travelMoveOf(roll.move), roll.band);
  const marksXp = roll.band === 'miss' && !effects.some(({ does }) => does === 'xp');
  return {
    effects: (marksXp ? [MARK_XP, ...effects] : effects).filter((one) => !hasLapsed(one, roll, journey)),
    party,
    who: roll.who,
    taken: roll.taken,
    keyOf: ({ label = '' }) => label,
    rules: rulesFor(roll, wildsTravelOf(records, roll.journey), party),
  };
}

export function travelRollOffers(records: Records, roll: TravelRoll): Offer[] {
  return offersOf(records, effectSourceOf(records, roll));
}

/** How many more effects may be chosen, if the result says to choose. */
export function picksLeft({ move, band, taken }: TravelRoll): number | undefined {
  const { pick } = outcomeOf(travelMoveOf(move), band);
  return pick && Math.max(0, pick - taken.length);
}

export function takeTravelOffer(
  draft: Draft,
  { id, ...choice }: { id: string } & OfferChoice,
  chance: Chance,
): Outcome {
  const roll = draft.get(TravelRoll, id);
  const { text, taken } = takeOffer(draft, effectSourceOf(draft, roll), choice, chance);
  draft.update(TravelRoll, id, { taken, news: text === choice.label ? roll.news : [...roll.news, text] });
  return { text: `${travelMoveOf(roll.move).name}: ${text}` };
}

/** Ends being lost, or spends a ration to end being weak until fed. */
export function endTravelCondition(draft: Draft, id: string): Outcome {
  const { party, who = '', effect } = draft.get(Condition, id);
  draft.remove(Condition, id);
  if (effect === 'lost') return { text: 'Found the way again' };
  if (takeRations(draft, party, 1) === 0) refuse('There is no ration to spare.');
  if (draft.find(Character, who)) draft.update(Character, who, { weak: undefined });
  return { text: `${getCreature(draft, who).name} ate 1 more ration, and is no longer weak` };
}
