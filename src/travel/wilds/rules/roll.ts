import type { Creature } from '../../../characters';
import {
  activeModifiers,
  alliesIn,
  bonusesFor,
  canAct,
  Follower,
  getCreature,
  hasTag,
  makeMove,
  modifiersOffered,
  sumBonuses,
} from '../../../characters';
import { TAGS } from '../../../content/perilous-wilds/followers/tags';
import { moves } from '../../../content/perilous-wilds/travel/moves';
import type { Chance, Draft, Move, MoveAttempt, Outcome, Records } from '../../../engine';
import { moveText, refuse } from '../../../engine';
import type { Journey } from '../../journey/records';
import { ongoingJourney } from '../../journey/rules/journey';
import { TravelRoll, WildsTravel } from '../records';
import { wildsTravelOf } from './travel';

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

export function travelMoveOf(id: string): Move {
  return moves.find((move) => move.id === id) ?? refuse('There is no such travel move.');
}

/** The tag that the book asks of a follower for this move, if they do not have it. */
function tagLacked(records: Records, who: string, move: TravelMoveId): string | undefined {
  const follower = records.find(Follower, who);
  const tag = Object.keys(TAGS).find((name) => TAGS[name]?.moves?.includes(move));
  return follower && tag && !hasTag(follower, tag) ? tag : undefined;
}

/** Everyone who can roll a move. No one at 0 HP can. */
export function rollersIn(records: Records, party: string, move: TravelMoveId): Creature[] {
  return alliesIn(records, party).filter((one) => canAct(one) && !tagLacked(records, one.id, move));
}

export function bonusFor(records: Records, who: string, move: TravelMoveId): number {
  return sumBonuses(bonusesFor(records, { id: who, move: travelMoveOf(move) }));
}

/** Whoever did it last, or else the character who is best at it. The scout is not also proposed to navigate. */
export function whoRolls(records: Records, journey: Journey, move: TravelMoveId): Creature | undefined {
  const rollers = rollersIn(records, journey.party, move);
  const last = wildsTravelOf(records, journey.id)[ROLES[move]];
  const scout = move === 'wilds/navigate' ? whoRolls(records, journey, 'wilds/scout-ahead')?.id : undefined;
  const rank = ({ id, type }: Creature): number =>
    id === scout || type === 'follower' ? -99 : bonusFor(records, id, move);
  return rollers.find(({ id }) => id === last) ?? rollers.sort((a, b) => rank(b) - rank(a))[0];
}

export function setRole(
  draft: Draft,
  { id, move, who }: { id: string; move: TravelMoveId; who: string },
): Outcome {
  const tag = tagLacked(draft, who, move);
  if (tag) refuse(`A follower needs the ${tag} tag to ${travelMoveOf(move).name}.`);
  draft.update(WildsTravel, wildsTravelOf(draft, id).id, { [ROLES[move]]: who });
  return { text: `${getCreature(draft, who).name} will roll to ${travelMoveOf(move).name}` };
}

/** Those made since the last camp began. */
export function travelRollsOf(records: Records, journey: string): TravelRoll[] {
  return records.where(TravelRoll, 'journey', journey).filter(({ kept }) => !kept);
}

/** Rolls a move for whoever has its role, and stores the result with the journey. */
export function rollTravelMove(
  draft: Draft,
  {
    id,
    move,
    modifiers,
    confirmed,
  }: { id: string; move: TravelMoveId } & Pick<MoveAttempt, 'modifiers' | 'confirmed'>,
  chance: Chance,
): Outcome & { roll: TravelRoll } {
  const journey = ongoingJourney(draft, id);
  const travel = wildsTravelOf(draft, id);
  const foraging = move === 'wilds/forage';
  if (foraging && travel.barren)
    refuse('There is nothing to Forage on Barren land. Switch Barren off to allow it.');
  const roller = whoRolls(draft, journey, move) ?? refuse('There is no one left to roll.');
  const attempt = { modifiers, confirmed, id: roller.id, move: travelMoveOf(move) };
  const reasons = activeModifiers(modifiersOffered(draft, attempt), confirmed).filter(({ by }) => by !== 0);
  const rolled = makeMove(draft, attempt, chance).detail;
  draft.update(WildsTravel, travel.id, { [ROLES[move]]: roller.id, ...(foraging && { headway: 0 }) });
  const text = `${roller.name}: ${moveText(rolled)}${reasons.map(({ name }) => ` (${name})`).join('')}`;
  const roll = draft.add(TravelRoll, {
    journey: id,
    day: journey.day,
    move,
    who: roller.id,
    text,
    band: rolled.band,
    taken: [],
    news: [],
  });
  return { text: `${travelMoveOf(move).name}, ${text}`, roll };
}
