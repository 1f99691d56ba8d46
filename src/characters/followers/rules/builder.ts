import { followerOf } from '../../../content/perilous-wilds/fates/follower';
import {
  ARMOR,
  DAMAGE,
  KITS,
  KNACKS,
  TOUGHNESS,
  WISES,
} from '../../../content/perilous-wilds/followers/tables';
import { TAGS } from '../../../content/perilous-wilds/followers/tags';
import type { Outcome } from '../../../engine/action';
import { automaticChance, type Chance, shuffled } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import { LINE_LIMIT, NAME_LIMIT } from '../../../engine/fields';
import { clamp } from '../../../engine/numbers';
import { promptOf } from '../../../engine/tables/prompt';
import { childOf, rowOf, type TableResult, textOf } from '../../../engine/tables/result';
import { Roller } from '../../../engine/tables/roller';
import type { TableRegistry } from '../../../engine/tables/table';
import { Follower, Item, TAG_LIMIT } from '../../party/records';
import { isTag } from '../../party/rules/follower-stats';
import { addFollower, changeFollower, type Joined, type Patch } from './roster';

/** The book's eleven steps in order, each with the table that it rolls on. */
export const STEPS = {
  competence: 'wilds/follower/competence',
  background: 'wilds/follower/background',
  tags: WISES.id,
  moves: KNACKS.id,
  loyalty: 'wilds/follower/loyalty',
  instinct: 'wilds/follower/instinct',
  cost: 'wilds/follower/cost',
  toughness: TOUGHNESS.id,
  armor: ARMOR.id,
  damage: DAMAGE.id,
  gear: KITS.id,
};
export type Step = keyof typeof STEPS;

/** What competence and background come to. */
export function figuresOf(steps: readonly TableResult[]): ReturnType<typeof followerOf> {
  return followerOf({ key: '', title: '', text: '', link: { dice: '1' }, children: steps });
}

function rolledTags(steps: readonly TableResult[], roller: Roller, chance: Chance): string[] {
  const { wises, meek, tags } = figuresOf(steps);
  const known = new Set([roller.roll(WISES.id).text]);
  for (const { text } of shuffled(chance, WISES.rows)) if (known.size < wises) known.add(text);
  const free = Object.keys(TAGS).filter((tag) => !TAGS[tag]?.blank && tag !== 'Group' && tag !== 'Meek');
  return [...known, ...(meek ? ['Meek'] : []), ...shuffled(chance, free).slice(0, tags)];
}

function effectOf(follower: Follower, step: Step, line: TableResult, steps: readonly TableResult[]): Patch {
  const { quality, meek, loyalty } = figuresOf(steps);
  if (step === 'competence' || step === 'background') {
    const others = follower.tags.filter((tag) => !isTag(tag, 'Meek'));
    const tags =
      meek === figuresOf(follower.steps).meek ? follower.tags : meek ? [...others, 'Meek'] : others;
    return { quality: clamp(quality, -1, 3), tags };
  }
  if (step === 'loyalty') return { loyalty };
  if (step === 'toughness') return { maxHp: rowOf(TOUGHNESS, line)?.effect };
  if (step === 'armor') return { armor: rowOf(ARMOR, line)?.effect };
  if (step === 'damage') return { damage: rowOf(DAMAGE, line)?.effect };
  return step === 'moves' ? { moves: [line.text] } : { [step]: line.text };
}

/** Rolls a step, or picks the row at `total`. A follower may have several backgrounds, so picking one turns it on or off. */
export function takeStep(
  draft: Draft,
  { id, step, total, shelf }: { id: string; step: Step; total?: number; shelf: TableRegistry },
  chance: Chance,
): Outcome {
  const follower = draft.get(Follower, id);
  const roller = new Roller(shelf, chance);
  if (step === 'tags') {
    const tags = rolledTags(follower.steps, roller, chance).slice(0, TAG_LIMIT);
    draft.update(Follower, id, { tags });
    return { text: `${follower.name}: ${tags.join(', ')}` };
  }
  const blank = { key: step, title: '', text: '', link: { table: STEPS[step] }, children: [] };
  const line = roller.revise(blank, [], total === undefined ? { how: 'roll' } : { how: 'pick', total });
  const text = `${follower.name}: ${textOf(line)}`;
  if (step === 'gear') {
    draft.add(Item, {
      owner: id,
      name: line.text,
      quantity: 1,
      tags: [],
      weight: 1,
      weighedEach: true,
      uses: 0,
    });
    return { text };
  }
  const toggles = step === 'background' && total !== undefined;
  const kept = follower.steps.filter((old) => old.key !== step || (toggles && old.text !== line.text));
  const dropped = toggles && kept.length < follower.steps.length;
  const steps = dropped ? kept : [...kept, ...linesOf(line, step)];
  changeFollower(draft, { id, steps, ...effectOf(follower, step, line, steps) });
  return { text: dropped ? `${follower.name}: no longer “${line.text}”` : text };
}

/** "Roll twice" is kept as its two rows. */
function linesOf(line: TableResult, key: string): TableResult[] {
  return line.children.length > 0
    ? line.children.flatMap((child) => linesOf(child, key))
    : [{ ...line, key }];
}

/** A named follower of middling figures, or with every step rolled. */
export function buildFollower(
  draft: Draft,
  { shelf, rolled }: { shelf: TableRegistry; rolled: boolean },
  chance: Chance,
): Joined {
  const name = promptOf(new Roller(shelf, automaticChance(chance)).roll('wilds/name'));
  const joined = addFollower(draft, { name });
  for (const step of rolled ? (Object.keys(STEPS) as Step[]) : [])
    takeStep(
      draft,
      { id: joined.id, step, shelf },
      STEPS[step].startsWith('house') ? automaticChance(chance) : chance,
    );
  return joined;
}

/** A result of the quick follower table joins as rolled. Its tags are still to choose. */
export function joinQuick(draft: Draft, line: TableResult): Joined {
  const { quality, meek, loyalty = 1, hp = 6, damage = 'd6' } = followerOf(line);
  const words = (key: string, limit = LINE_LIMIT): string => {
    const child = childOf(line, key);
    return child ? textOf(child).slice(0, limit) : '';
  };
  const name = promptOf(childOf(line, 'name') ?? line).slice(0, NAME_LIMIT) || 'Follower';
  const steps = line.children.filter(({ key }) => key in STEPS).flatMap((child) => linesOf(child, child.key));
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
