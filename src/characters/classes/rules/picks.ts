import {
  CHOICE_GROUPS,
  type ChoiceField,
  type ChoiceGroup,
  COMPANION_BASES,
  type CompanionStats,
} from '../../../content/dungeon-world/classes/choices';
import { type Chance, pickOne, type Records, shuffled } from '../../../engine';
import { characterMoves } from '../../compendium/rules/character-moves';
import { ClassChoice } from '../records';

export type Picks = Readonly<Record<string, readonly string[]>>;

/** A character, or one being made: the ids of their moves, and what they have chosen by field. */
export interface Chooser {
  moves: readonly string[];
  picks: Picks;
}

export function chooserOf(records: Records, id: string): Chooser {
  const stored = records.where(ClassChoice, 'character', id);
  return {
    moves: characterMoves(records, id).map((move) => move.id),
    picks: Object.fromEntries(stored.map(({ choice, picked }) => [choice, picked])),
  };
}

export function companionStats({ moves, picks }: Chooser): CompanionStats | undefined {
  const base = COMPANION_BASES[picks['companion-base']?.[0] ?? ''];
  if (!base || !moves.includes('dw/ranger-unnatural-ally')) return base;
  return { ...base, ferocity: base.ferocity + 2, instinct: base.instinct + 1 };
}

export function picksAllowed(chooser: Chooser, { picks = 1, moreWith = [] }: ChoiceField): number {
  const base = typeof picks === 'number' ? picks : (companionStats(chooser)?.[picks] ?? 0);
  return base + moreWith.filter((move) => chooser.moves.includes(move)).length;
}

function isAsked(chooser: Chooser, field: ChoiceField): boolean {
  const { needsMove, needsPick } = field;
  return (
    (needsMove?.some((move) => chooser.moves.includes(move)) ?? true) &&
    (!needsPick || Boolean(chooser.picks[needsPick[0]]?.includes(needsPick[1]))) &&
    picksAllowed(chooser, field) > 0
  );
}

/** The groups that their moves bring, each with only the fields that are asked of them. */
export function choiceGroupsFor(chooser: Chooser): ChoiceGroup[] {
  return CHOICE_GROUPS.filter(({ moves }) => moves.some((move) => chooser.moves.includes(move))).map(
    (group) => ({ ...group, fields: group.fields.filter((field) => isAsked(chooser, field)) }),
  );
}

export function askedFields(chooser: Chooser): ChoiceField[] {
  return choiceGroupsFor(chooser).flatMap(({ fields }) => fields);
}

/** A weapon's second range is not its first. */
export function optionsFor({ picks }: Chooser, { id, options = [] }: ChoiceField): readonly string[] {
  return options.filter((option) => id !== 'weapon-second-range' || option !== picks['weapon-range']?.[0]);
}

/** What counts of their picks: another choice may have taken away an option, or lowered the number allowed. */
export function pickedFor(chooser: Chooser, field: ChoiceField): readonly string[] {
  const offered = optionsFor(chooser, field);
  return (chooser.picks[field.id] ?? [])
    .filter((pick) => !field.options || offered.includes(pick))
    .slice(0, picksAllowed(chooser, field));
}

/** The picks that count, of the fields that are asked. */
export function picksInForce(chooser: Chooser): Picks {
  return Object.fromEntries(askedFields(chooser).map((field) => [field.id, pickedFor(chooser, field)]));
}

export function isOpen(chooser: Chooser, field: ChoiceField): boolean {
  return !field.optional && pickedFor(chooser, field).length < picksAllowed(chooser, field);
}

/** After a tap on an option. With no room left, the oldest pick makes way. */
export function afterTap<T>(picked: readonly T[], option: T, allowed: number): T[] {
  return picked.includes(option)
    ? picked.filter((one) => one !== option)
    : [...picked, option].slice(-allowed);
}

/** Their picks, with the open fields filled at random. Fields go in order, as one may open a later one. */
export function withRestRolled({ moves, picks: before }: Chooser, chance: Chance): Picks {
  const picks = { ...before };
  const chooser = { moves, picks };
  for (const field of CHOICE_GROUPS.flatMap(({ fields }) => fields)) {
    if (!askedFields(chooser).includes(field) || !isOpen(chooser, field)) continue;
    const picked = pickedFor(chooser, field);
    const others = field.examples
      ? [pickOne(chance, field.examples)]
      : shuffled(chance, optionsFor(chooser, field)).filter((option) => !picked.includes(option));
    picks[field.id] = [...picked, ...others].slice(0, picksAllowed(chooser, field));
  }
  return picks;
}

/** "Base: Sword. Range: Close". */
export function choicesText(chooser: Chooser, { fields }: ChoiceGroup): string {
  return fields
    .flatMap((field) => {
      const picked = pickedFor(chooser, field).map((pick) =>
        field.hints?.[pick] ? `${pick} (${field.hints[pick]})` : pick,
      );
      return picked.length > 0 ? `${field.label}: ${picked.join(', ')}` : [];
    })
    .join('. ');
}

/** "Enhancements (1 of 2)". */
export function fieldLabel(chooser: Chooser, field: ChoiceField): string {
  const allowed = picksAllowed(chooser, field);
  const limited = allowed > 1 && allowed < optionsFor(chooser, field).length;
  return limited ? `${field.label} (${pickedFor(chooser, field).length} of ${allowed})` : field.label;
}
