import { rolledFollowerStats } from '../../../content/perilous-wilds/fates/follower';
import { DAMAGE, TOUGHNESS } from '../../../content/perilous-wilds/followers/tables';
import { TAGS } from '../../../content/perilous-wilds/followers/tags';
import { ARMOR, FOLLOWER_GEAR, FOLLOWER_MOVES, WISES } from '../../../content/rushlight/followers/tables';
import type { Draft, Outcome, TableRegistry } from '../../../engine';
import {
  automaticChance,
  type Chance,
  childOf,
  clamp,
  LINE_LIMIT,
  NAME_LIMIT,
  promptOf,
  Roller,
  rowOf,
  shuffled,
  type TableResult,
  textOf,
} from '../../../engine';
import { Follower, Item, TAG_LIMIT } from '../../party/records';
import { isTag } from '../../party/rules/follower-stats';
import { plainGear } from '../../party/rules/gear';
import { type AddedFollower, addFollower, changeFollower, type FollowerPatch } from './roster';

/** The book's eleven steps in order, each with the table that it rolls on. */
export const STEPS = {
  competence: 'wilds/follower/competence',
  background: 'wilds/follower/background',
  tags: WISES.id,
  moves: FOLLOWER_MOVES.id,
  loyalty: 'wilds/follower/loyalty',
  instinct: 'wilds/follower/instinct',
  cost: 'wilds/follower/cost',
  toughness: TOUGHNESS.id,
  armor: ARMOR.id,
  damage: DAMAGE.id,
  gear: FOLLOWER_GEAR.id,
};
export type Step = keyof typeof STEPS;

/** The stats that the chosen steps give. */
export function statsFromSteps(steps: readonly TableResult[]): ReturnType<typeof rolledFollowerStats> {
  return rolledFollowerStats({ key: '', title: '', text: '', link: { dice: '1' }, children: steps });
}

function rolledTags(steps: readonly TableResult[], roller: Roller, chance: Chance): string[] {
  const { wises, meek, tags } = statsFromSteps(steps);
  const known = new Set([roller.roll(WISES.id).text]);
  for (const { text } of shuffled(chance, WISES.rows)) if (known.size < wises) known.add(text);
  const free = Object.keys(TAGS).filter((tag) => !TAGS[tag]?.blank && tag !== 'Group' && tag !== 'Meek');
  return [...known, ...(meek ? ['Meek'] : []), ...shuffled(chance, free).slice(0, tags)];
}

function patchForStep(
  follower: Follower,
  step: Step,
  result: TableResult,
  steps: readonly TableResult[],
): FollowerPatch {
  const { quality, meek, loyalty } = statsFromSteps(steps);
  if (step === 'competence' || step === 'background') {
    const others = follower.tags.filter((tag) => !isTag(tag, 'Meek'));
    const tags =
      meek === statsFromSteps(follower.steps).meek ? follower.tags : meek ? [...others, 'Meek'] : others;
    return { quality: clamp(quality, -1, 3), tags };
  }
  if (step === 'loyalty') return { loyalty };
  if (step === 'toughness') return { maxHp: rowOf(TOUGHNESS, result)?.effect };
  if (step === 'armor') return { armor: rowOf(ARMOR, result)?.effect };
  if (step === 'damage') return { damage: rowOf(DAMAGE, result)?.effect };
  return step === 'moves' ? { moves: [result.text] } : { [step]: result.text };
}

/** Rolls a step, or picks the row at `total`. A follower may have several backgrounds, so picking one turns it on or off. */
export function applyBuilderStep(
  draft: Draft,
  { id, step, total, tables }: { id: string; step: Step; total?: number; tables: TableRegistry },
  chance: Chance,
): Outcome {
  const follower = draft.get(Follower, id);
  const roller = new Roller(tables, chance);
  if (step === 'tags') {
    const tags = rolledTags(follower.steps, roller, chance).slice(0, TAG_LIMIT);
    draft.update(Follower, id, { tags });
    return { text: `${follower.name}: ${tags.join(', ')}` };
  }
  const result = roller.roll(STEPS[step], total);
  const text = `${follower.name}: ${textOf(result)}`;
  if (step === 'gear') {
    draft.add(Item, { owner: id, ...plainGear(result.text, 1) });
    return { text };
  }
  const toggles = step === 'background' && total !== undefined;
  const kept = follower.steps.filter((old) => old.key !== step || (toggles && old.text !== result.text));
  const dropped = toggles && kept.length < follower.steps.length;
  const steps = dropped ? kept : [...kept, ...leafResults(result, step)];
  changeFollower(draft, { id, steps, ...patchForStep(follower, step, result, steps) });
  return { text: dropped ? `${follower.name}: no longer “${result.text}”` : text };
}

/** "Roll twice" is kept as its two rows. */
function leafResults(result: TableResult, key: string): TableResult[] {
  return result.children.length > 0
    ? result.children.flatMap((child) => leafResults(child, key))
    : [{ ...result, key }];
}

/** A named follower with average figures, or with every step rolled. */
export function buildFollower(
  draft: Draft,
  { tables, rolled, group }: { tables: TableRegistry; rolled: boolean; group?: boolean },
  chance: Chance,
): AddedFollower {
  const name = promptOf(new Roller(tables, automaticChance(chance)).roll('wilds/name'));
  const joined = addFollower(draft, { name });
  for (const step of rolled ? (Object.keys(STEPS) as Step[]) : [])
    applyBuilderStep(
      draft,
      { id: joined.id, step, tables },
      STEPS[step].startsWith('house') ? automaticChance(chance) : chance,
    );
  if (group) draft.update(Follower, joined.id, { tags: [...draft.get(Follower, joined.id).tags, 'Group'] });
  return joined;
}

/** A result of the quick follower table joins as rolled. Its tags are still to choose. */
export function addQuickFollower(draft: Draft, result: TableResult): AddedFollower {
  const { quality, meek, loyalty = 1, hp = 6, damage = 'd6' } = rolledFollowerStats(result);
  const words = (key: string, limit = LINE_LIMIT): string => {
    const child = childOf(result, key);
    return child ? textOf(child).slice(0, limit) : '';
  };
  const name = promptOf(childOf(result, 'name') ?? result).slice(0, NAME_LIMIT) || 'Follower';
  const steps = result.children
    .filter(({ key }) => key in STEPS)
    .flatMap((child) => leafResults(child, child.key));
  return addFollower(draft, {
    name,
    quality: clamp(quality, -1, 3),
    loyalty,
    hp,
    maxHp: hp,
    damage,
    tags: meek ? ['Meek'] : [],
    instinct: words('instinct'),
    cost: words('cost'),
    steps,
  });
}
