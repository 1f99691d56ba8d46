import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import { type MoveRoll, moveText, rollMove } from '../../../engine/dice/move';
import type { Roll } from '../../../engine/dice/roll';
import type { Draft } from '../../../engine/draft';
import type { Ability, Move, Tweak } from '../../../engine/moves';
import { sum } from '../../../engine/numbers';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { spendTweaks, tweaksOn } from '../../compendium/rules/tweaks';
import { Character } from '../../party/records';
import { ABILITY_NAMES, modifierOf } from '../../party/rules/abilities';
import { encumbrance } from '../../party/rules/pack';
import { spendStake } from './tokens';

export interface Bonus {
  name: string;
  by: number;
}

export interface Attempt {
  /** The character's. */
  id: string;
  ability?: Ability;
  move?: Pick<Move, 'id' | 'name'>;
  bonuses?: readonly Bonus[];
}

export interface CharacterRoll extends MoveRoll {
  character: string;
  /** Who rolled, if it was a follower. */
  follower?: string;
  ability?: Ability;
  /** Absent for a bare modifier, until a consequence says which move it was. */
  move?: string;
  /** All that was added to the dice. */
  bonuses: Bonus[];
  /** The consequences taken so far, each of which comes once. */
  taken: string[];
  damage?: Roll;
  /** What other moves changed, apart from bonuses. */
  tweaks?: Pick<Tweak, 'name' | 'band' | 'damage'>[];
}

export type Rolled = Outcome & { detail: CharacterRoll };

/** Death does not care how tough, lucky or laden anyone is. */
const FLAT = 'dw/last-breath';

function abilityFor(records: Records, { id, ability, move }: Attempt): Ability | undefined {
  return tweaksOn(records, id, move?.id).find((tweak) => tweak.ability)?.ability ?? ability;
}

export function bonusesFor(records: Records, attempt: Attempt): Bonus[] {
  const { id, move, bonuses = [] } = attempt;
  const ability = abilityFor(records, attempt);
  const character = records.get(Character, id);
  const own = [
    { name: ability?.toUpperCase() ?? '', by: ability ? modifierOf(character, ability) : 0 },
    { name: 'forward', by: character.forward },
    { name: 'ongoing', by: character.ongoing },
    ...tweaksOn(records, id, move?.id).map(({ name, by = 0 }) => ({ name, by })),
    { name: 'over Load', by: encumbrance(records, character).penalty },
  ];
  return [...(move?.id === FLAT ? [] : own), ...bonuses].filter(({ by }) => by !== 0);
}

export function sumOf(bonuses: readonly Bonus[]): number {
  return sum(bonuses.map(({ by }) => by));
}

/** Every character's move is rolled here. It spends their forward, and the boons that their player has staked. */
export function rollFor(draft: Draft, attempt: Attempt, chance: Chance): Rolled {
  const { id, move } = attempt;
  const ability = abilityFor(draft, attempt);
  const character = draft.get(Character, id);
  if (ability && character[ability] === undefined)
    refuse(`${character.name} has no ${ABILITY_NAMES[ability]}.`);
  const bonuses = bonusesFor(draft, attempt);
  const label = `${character.name}${move ? `, ${move.name}` : ''}${ability ? ` +${ability.toUpperCase()}` : ''}`;
  const thrown = rollMove(sumOf(bonuses), chance, label, spendStake(draft, character.player));
  const tweaks = tweaksOn(draft, id, move?.id)
    .filter(({ by }) => !by)
    .map(({ name, band, damage }) => ({ name, band, damage }));
  const roll = { ...thrown, band: tweaks.find(({ band }) => band)?.band ?? thrown.band };
  if (move?.id !== FLAT) spendTweaks(draft, id, move?.id);
  if (move?.id !== FLAT) draft.update(Character, id, { forward: 0 });
  const detail = {
    ...roll,
    character: id,
    ability,
    move: move?.id,
    bonuses,
    taken: [],
    ...(tweaks.length > 0 && { tweaks }),
  };
  const why = tweaks.map(({ name }) => ` (${name})`).join('');
  return { text: `${label}: ${moveText(roll)}${why}`, topic: 'roll', detail };
}

/** For someone with no sheet. Its `character` is empty, and it has no consequences to take. */
export function rollUnowned(
  _draft: Draft,
  { move, by }: { move: Pick<Move, 'id' | 'name'>; by: number },
  chance: Chance,
): Rolled {
  const roll = rollMove(by, chance, move.name);
  const detail = {
    ...roll,
    character: '',
    move: move.id,
    bonuses: by ? [{ name: 'modifier', by }] : [],
    taken: [],
  };
  return { text: `${move.name}: ${moveText(roll)}`, topic: 'roll', detail };
}

/** The character's roll that a journal line tells of: as rolled (`roll`), or as followed up (`move`). */
export function rollIn({ topic, detail }: Outcome): CharacterRoll | undefined {
  const roll = topic === 'roll' || topic === 'move' ? (detail as CharacterRoll | undefined) : undefined;
  return roll?.taken ? roll : undefined;
}
