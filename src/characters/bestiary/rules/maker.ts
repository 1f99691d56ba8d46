import { OPTIONS, type Option } from '../../../content/perilous-wilds/bestiary/options';
import type { Draft, MonsterStats, Outcome } from '../../../engine';
import {
  ARMOR_LIMIT,
  appendModifier,
  clamp,
  FOE_HP_LIMIT,
  parseNotation,
  signed,
  sum,
} from '../../../engine';
import { type Figures, Monster, type MonsterChoices } from '../records';

export const DEFAULT_CHOICES: MonsterChoices = {
  name: '',
  attack: '',
  description: '',
  instinct: '',
  moves: [],
  qualities: [],
  options: ['group', 'human-size', 'flesh'],
  moreHp: 0,
  moreArmor: 0,
  moreDamage: 0,
};

export const ORGANIZATIONS: readonly string[] = ['Solitary', 'Group', 'Horde'];

export function chosenOptions({ options }: MonsterChoices): Option[] {
  return OPTIONS.filter(({ id }) => options.includes(id));
}

/** Adds an option, and removes any that it rules out. */
export function withOption(options: readonly string[], id: string): string[] {
  const set = OPTIONS.find((option) => option.id === id)?.set;
  return OPTIONS.filter(
    (option) => option.id === id || (options.includes(option.id) && !(set && option.set === set)),
  ).map((option) => option.id);
}

export function statsFrom(choices: MonsterChoices): MonsterStats {
  const chosen = chosenOptions(choices);
  const total = (key: 'die' | 'steps' | 'edge' | 'damage' | 'piercing' | 'hp' | 'armor'): number =>
    sum(chosen.map((option) => option[key] ?? 0));
  const die = clamp(total('die') + 2 * total('steps'), 4, 12);
  const dice = total('edge') === 0 ? `1d${die}` : `${total('edge') > 0 ? 'b' : 'w'}[2d${die}]`;
  const bonus = total('damage') + choices.moreDamage;
  const { attack, description, instinct, moves, qualities } = choices;
  return {
    name: choices.name || 'Nameless thing',
    tags: [...new Set(chosen.flatMap(({ tag }) => tag ?? []))],
    attack,
    damage: appendModifier(dice, bonus),
    attackTags: [
      ...new Set(chosen.flatMap(({ attackTags }) => attackTags ?? [])),
      ...(total('piercing') > 0 ? [`${total('piercing')} piercing`] : []),
    ],
    hp: clamp(total('hp') + choices.moreHp, 1, FOE_HP_LIMIT),
    armor: clamp(total('armor') + choices.moreArmor, 0, ARMOR_LIMIT),
    qualities,
    description,
    instinct,
    moves,
    ...choices.figures,
  };
}

export function figuresOf({ tags, damage, attackTags, hp, armor }: MonsterStats): Figures {
  return { tags, damage, attackTags, hp, armor };
}

/** The choices that give exactly this stat block. */
export function copyOf(monster: MonsterStats): MonsterChoices {
  const { name, attack, description, instinct, moves, qualities } = monster;
  return {
    ...DEFAULT_CHOICES,
    name,
    attack,
    description,
    instinct,
    moves,
    qualities,
    figures: figuresOf(monster),
  };
}

/** "+1 damage, +4 HP, close, reach". */
export function effectText(option: Option): string {
  const { die, steps, edge, damage, piercing, hp, armor, tag, label, attackTags = [] } = option;
  if (die) return `d${die}, ${hp} HP`;
  return [
    steps && `${signed(steps)} die size`,
    edge && `${edge > 0 ? 'better' : 'worse'} of 2 rolls`,
    damage && `${signed(damage)} damage`,
    piercing && `+${piercing} piercing`,
    hp && `+${hp} HP`,
    armor !== undefined && `${signed(armor)} armor`,
    tag !== label && tag,
    ...attackTags,
    option.move && 'a move',
    option.quality && 'a quality',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The first change to a new monster puts it in the bestiary. */
export function saveMonster(
  draft: Draft,
  { id, ...patch }: { id?: string } & Partial<MonsterChoices>,
): Outcome & { id: string } {
  if (patch.figures?.damage) parseNotation(patch.figures.damage);
  const known = draft.find(Monster, id);
  const monster = known
    ? draft.update(Monster, known.id, patch)
    : draft.add(Monster, { ...DEFAULT_CHOICES, ...patch });
  const { name, hp, armor, damage } = statsFrom(monster);
  const text = known ? `${name}: ${hp} HP, ${armor} armor, ${damage}` : `${name} is in the bestiary`;
  return { text, id: monster.id };
}

export function removeMonster(draft: Draft, id: string): Outcome {
  const { name } = statsFrom(draft.get(Monster, id));
  draft.remove(Monster, id);
  return { text: `Removed ${name} from the bestiary` };
}
