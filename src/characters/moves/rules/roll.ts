import type {
  Ability,
  Chance,
  Draft,
  HeldModifier,
  MoveAttempt,
  NamedModifier,
  Outcome,
  Records,
  TakenEffects,
} from '../../../engine';
import { type MoveRoll, moveText, refuse, rollMove } from '../../../engine';
import { ABILITY_NAMES, Character, Follower } from '../../party/records';
import { DEBILITIES } from '../../party/rules/abilities';
import { type Creature, getCreature, requireActive } from '../../party/rules/creatures';
import type { DamageRoll } from './damage';
import { modifierSources } from './modifier-sources';
import { activeModifiers, modifiersOf, spendModifiers, sumBonuses } from './modifiers';
import { spendStakedBoons } from './tokens';

/** One number added to a roll, with where it came from. */
export interface RollBonus {
  name: string;
  by: number;
  /** Switched off after the roll, so no longer in its total. */
  off?: boolean;
}

/** A rolled move, as its journal entry stores it. */
export interface RolledMove extends MoveRoll, TakenEffects {
  /** Empty if a follower rolled, or someone with no sheet. */
  character: string;
  follower?: string;
  /** The character who marks the XP for a follower's roll. */
  leader?: string;
  /** The id of the entry that first held it, once a later entry has changed it. */
  entry?: string;
  ability?: Ability;
  /** Absent for a bare ability roll, until an effect that is taken says which move it was. */
  move?: string;
  /** The move's `subject`. */
  subject?: string;
  bonuses: RollBonus[];
  damage?: DamageRoll;
  /** The modifiers that changed something other than the total. */
  tweaks?: Pick<NamedModifier, 'name' | 'band' | 'damage'>[];
}

export type RolledMoveOutcome = Outcome & { detail: RolledMove };

/** Every modifier that could change a roll, whether or not its condition is met. */
export function modifiersOffered(records: Records, attempt: MoveAttempt): HeldModifier[] {
  const { id, move, ability = move?.roll?.[0], modifiers = [] } = attempt;
  const own = id ? modifiersOf(records, getCreature(records, id), { move: move?.id, ability }) : [];
  // A move that takes no modifiers still takes one that names it.
  return [...own.filter(({ moves }) => !move?.unmodified || moves), ...modifiers];
}

function modifiersUsed(records: Records, attempt: MoveAttempt): HeldModifier[] {
  return activeModifiers(modifiersOffered(records, attempt), attempt.confirmed).filter(
    ({ name }) => !attempt.off?.includes(name),
  );
}

/** The modifier of the score, and its debility apart from it. */
function abilityBonuses(character: Character, modifier: number, ability: Ability): RollBonus[] {
  const debility = Number(character[DEBILITIES[ability]] ?? false);
  return [
    { name: ability.toUpperCase(), by: modifier + debility },
    { name: DEBILITIES[ability], by: -debility },
  ];
}

/** A character adds an ability. A follower adds Loyalty to an order, and Quality in place of any ability. */
function statBonus(records: Records, roller: Creature, ability?: Ability, adds?: string): RollBonus[] {
  const follower = records.find(Follower, roller.id);
  const character = records.find(Character, roller.id);
  if (!follower)
    return ability && character ? abilityBonuses(character, roller.modifier(ability), ability) : [];
  if (adds === 'Loyalty') return [{ name: adds, by: follower.loyalty }];
  return ability || adds === 'Quality' ? [{ name: 'Quality', by: follower.quality }] : [];
}

/** The ability, the bonuses and the other changes that apply to a roll. */
function breakdownOf(
  records: Records,
  attempt: MoveAttempt,
): Pick<RolledMove, 'ability' | 'bonuses'> &
  Required<Pick<RolledMove, 'tweaks'>> & { active: HeldModifier[] } {
  const { id, move } = attempt;
  const ability =
    modifiersUsed(records, attempt).find((one) => one.ability)?.ability ?? attempt.ability ?? move?.roll?.[0];
  const active = modifiersUsed(records, { ...attempt, ability });
  const bonuses = [
    ...(id ? statBonus(records, getCreature(records, id), ability, move?.adds) : []),
    ...active.map(({ name, by = 0 }) => ({ name, by })),
  ];
  return {
    active,
    ability: records.find(Character, id) && ability,
    bonuses: bonuses.filter(({ by }) => by !== 0),
    tweaks: active
      .filter(({ by }) => by === undefined)
      .map(({ name, band, damage }) => ({ name, band, damage })),
  };
}

export function bonusesFor(records: Records, attempt: MoveAttempt): RollBonus[] {
  return breakdownOf(records, attempt).bonuses;
}

/** Rolls every move, whoever makes it. It spends the modifiers that last one roll, and the player's staked boons. */
export function makeMove(
  draft: Draft,
  attempt: MoveAttempt & { leader?: string },
  chance: Chance,
): RolledMoveOutcome {
  const { id, move, leader } = attempt;
  const roller = id ? requireActive(draft, id) : undefined;
  const character = draft.find(Character, id);
  for (const source of modifierSources()) source.beforeRoll?.(draft, attempt);
  const { ability, bonuses, tweaks, active } = breakdownOf(draft, attempt);
  if (character && ability && character[ability] === undefined)
    refuse(`${character.name} has no ${ABILITY_NAMES[ability]}.`);
  const names = [roller?.name, move?.name].filter(Boolean).join(', ');
  const label = ability ? `${names} +${ability.toUpperCase()}` : names;
  const rolled = rollMove(
    sumBonuses(bonuses),
    chance,
    label,
    character ? spendStakedBoons(draft, character.player) : 0,
  );
  if (roller && !move?.unmodified) spendModifiers(draft, roller, { move: move?.id, ability }, active);
  const detail: RolledMove = {
    ...rolled,
    band: tweaks.find(({ band }) => band)?.band ?? rolled.band,
    character: character?.id ?? '',
    ...(roller?.type === 'follower' && { follower: roller.id, leader }),
    ability,
    move: move?.id,
    ...(move?.subject && { subject: move.subject }),
    bonuses,
    taken: [],
    ...(tweaks.length > 0 && { tweaks }),
  };
  const reasons = tweaks.map(({ name }) => ` (${name})`).join('');
  return { text: `${label}: ${moveText(detail)}${reasons}`, topic: 'roll', detail };
}

/** The move roll in a journal entry: as rolled (topic `roll`), or after an effect or amendment (topic `move`). */
export function rolledMoveIn({ topic, detail }: Outcome): RolledMove | undefined {
  const roll = topic === 'roll' || topic === 'move' ? (detail as RolledMove | undefined) : undefined;
  return roll?.taken ? roll : undefined;
}

export function rollerOf({ character, follower }: RolledMove): string {
  return follower ?? character;
}
