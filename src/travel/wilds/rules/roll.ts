import { rollFor } from '../../../characters/moves/rules/roll';
import { moves } from '../../../content/perilous-wilds/travel/moves';
import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import { moveText } from '../../../engine/dice/move';
import type { Draft } from '../../../engine/draft';
import type { Move } from '../../../engine/moves';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import type { Journey } from '../../journey/records';
import { ongoingJourney } from '../../journey/rules/journey';
import { TravelRoll, WildsTravel } from '../records';
import { type Hand, handsOf, modifierFor } from './hands';
import { wildsTravelOf } from './trek';

const ROLES = {
  'wilds/scout-ahead': 'scout',
  'wilds/navigate': 'navigator',
  'wilds/manage-provisions': 'cook',
  'wilds/forage': 'forager',
  'wilds/make-camp': 'sentry',
  'wilds/stay-sharp': 'sentry',
  'wilds/hunker-down': 'leader',
  'wilds/forge-ahead': 'leader',
} as const;
export type TravelMoveId = keyof typeof ROLES;

export function moveOf(id: string): Move {
  return moves.find((move) => move.id === id) ?? refuse('There is no such travel move.');
}

/** Whoever did it last, or else the character who is best at it. The scout is not also proposed to navigate. */
export function whoRolls(records: Records, journey: Journey, move: TravelMoveId): Hand | undefined {
  const hands = handsOf(records, journey.party);
  const kept = wildsTravelOf(records, journey.id)[ROLES[move]];
  const busy = move === 'wilds/navigate' ? whoRolls(records, journey, 'wilds/scout-ahead')?.id : undefined;
  const worth = (hand: Hand): number =>
    hand.id === busy || hand.follower ? -99 : modifierFor(records, hand, moveOf(move));
  return hands.find(({ id }) => id === kept) ?? hands.sort((a, b) => worth(b) - worth(a))[0];
}

export function setRole(
  draft: Draft,
  { id, move, hand }: { id: string; move: TravelMoveId; hand: Hand },
): Outcome {
  draft.update(WildsTravel, wildsTravelOf(draft, id).id, { [ROLES[move]]: hand.id });
  return { text: `${hand.name} will roll to ${moveOf(move).name}` };
}

export function travelRollsOf(records: Records, journey: string): TravelRoll[] {
  return records.where(TravelRoll, 'journey', journey);
}

export function rollTravelMove(
  draft: Draft,
  { id, move }: { id: string; move: TravelMoveId },
  chance: Chance,
): Outcome & { roll: TravelRoll } {
  const journey = ongoingJourney(draft, id);
  const travel = wildsTravelOf(draft, id);
  const foraging = move === 'wilds/forage';
  if (foraging && travel.barren)
    refuse('There is nothing to Forage on Barren land. Switch Barren off to allow it.');
  const hand = whoRolls(draft, journey, move) ?? refuse('There is no one left to roll.');
  const rolled = rollFor(draft, { id: hand.id, move: moveOf(move) }, chance).detail;
  const helped = (rolled.tweaks ?? []).map(({ name }) => ` (${name})`);
  draft.update(WildsTravel, travel.id, { [ROLES[move]]: hand.id, ...(foraging && { headway: 0 }) });
  const text = `${hand.name}: ${moveText(rolled)}${helped.join('')}`;
  const roll = draft.add(TravelRoll, {
    journey: id,
    day: journey.day,
    move,
    who: hand.id,
    text,
    band: rolled.band,
    taken: [],
    news: [],
  });
  return { text: `${moveOf(move).name}, ${text}`, roll };
}
