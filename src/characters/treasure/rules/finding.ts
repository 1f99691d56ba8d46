import { findsTable, TREASURE, UNGUARDED } from '../../../content/perilous-wilds/treasure/tables';
import type {
  Chance,
  DetailChange,
  Draft,
  Link,
  MonsterStats,
  Outcome,
  ResultPath,
  Revision,
  TableRegistry,
} from '../../../engine';
import { Roller, range, refuse, registryOf } from '../../../engine';
import { Hoard } from '../records';
import { findsIn } from './loot';

export const TRAITS = {
  Hoarder: 'best of 2 dice',
  Lord: 'over others: +1d4',
  Ancient: 'and noteworthy: +1d4',
  Magical: 'a strange item',
  Divine: 'a sign of a deity',
  Planar: 'something unearthly',
  'Far from home': '1d6 rations',
} as const;
export type Trait = keyof typeof TRAITS;

const EXTRAS: Partial<Record<Trait, Link>> = {
  Magical: { table: 'wilds/item', title: 'A strange item, perhaps magical' },
  Divine: { table: 'wilds/details/aspect', title: 'A sign of a deity' },
  Planar: { table: 'wilds/item', title: 'Something not of this earth' },
  'Far from home': { dice: '1d6', title: 'Its food', unit: ['ration', 'rations'] },
};

/** The monster whose treasure it is. A `die` of 0 means unguarded. */
export interface Guard {
  name?: string;
  die: number;
  traits: readonly Trait[];
}

/** Only the size of its damage die counts. One that does no damage has unguarded treasure. */
export function guardOf({ name, damage, tags }: MonsterStats, more: readonly Trait[] = []): Guard {
  const traits = (Object.keys(TRAITS) as Trait[]).filter((trait) => [...tags, ...more].includes(trait));
  return { name, die: Number(/d(\d+)/i.exec(damage)?.[1] ?? 0), traits };
}

export function diceFor({ die, traits }: Guard): string {
  if (!die) return '';
  const more = traits.filter((trait) => trait === 'Lord' || trait === 'Ancient').length;
  return `${traits.includes('Hoarder') ? `b[2d${die}]` : `1d${die}`}${more ? `+${more}d4` : ''}`;
}

function rollerFor(dice: string, tables: TableRegistry, chance: Chance): Roller {
  return new Roller(dice ? registryOf([...tables.values(), findsTable(dice)]) : tables, chance);
}

function hoardOutcome(hoard: Hoard): Outcome & { id: string } {
  const finds = findsIn(hoard).map(({ text }) => text);
  return { text: `${hoard.title}: ${finds.join('. ')}`, id: hoard.id };
}

export function findTreasure(
  draft: Draft,
  { guard, split = 1, tables }: { guard: Guard; split?: number; tables: TableRegistry },
  chance: Chance,
): Outcome & { id: string } {
  const dice = diceFor(guard);
  const roller = rollerFor(dice, tables, chance);
  const lines = [
    ...range(1, split).map(() => roller.roll(dice ? { table: TREASURE.id, dice } : UNGUARDED.id)),
    ...(dice || guard.name ? guard.traits : []).flatMap((trait) => {
      const link = EXTRAS[trait];
      return link ? { ...roller.roll(link), key: trait } : [];
    }),
  ];
  const title = dice || guard.name ? `${guard.name ?? 'A monster'}’s treasure` : UNGUARDED.title;
  return hoardOutcome(draft.add(Hoard, { title, dice, split, lines }));
}

export function requireUntaken(hoard: Hoard): Hoard {
  return hoard.takenBy === undefined ? hoard : refuse(`${hoard.takenBy} took this treasure already.`);
}

/** `path` starts with the index of one of the hoard's results. */
export function reviseHoard(
  draft: Draft,
  {
    id,
    path,
    revision,
    tables,
  }: { id: string; path: ResultPath; revision: Revision | DetailChange; tables: TableRegistry },
  chance: Chance,
): Outcome {
  const hoard = requireUntaken(draft.get(Hoard, id));
  const roller = rollerFor(hoard.dice, tables, chance);
  const lines = hoard.lines.map((result, index) =>
    index === path[0] ? roller.revise(result, path.slice(1), revision) : result,
  );
  return hoardOutcome(draft.update(Hoard, id, { lines }));
}

export function discardHoard(draft: Draft, id: string): Outcome {
  const { title } = draft.get(Hoard, id);
  draft.remove(Hoard, id);
  return { text: `Discarded: ${title}` };
}
