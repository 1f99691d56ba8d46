import type { Detail, Link, Row, Table } from '../../../engine';

const SIZES = ['Tiny', 'Small', 'medium-sized', 'Large', 'Huge'] as const;
const NUMBERS = ['Solitary', 'Group', 'Horde'] as const;
const TAGS = ['Amorphous', 'Cautious', 'Construct', 'Devious', 'Intelligent', 'Magical', 'Organized', 'Planar', 'Stealthy', 'Terrifying'] as const;

/** What a row settles about a creature. Where two lines of a result disagree, the outer one holds. */
export interface CreatureEffect {
  size?: (typeof SIZES)[number];
  number?: (typeof NUMBERS)[number];
  tag?: (typeof TAGS)[number];
}

export type WildsTable = Table<CreatureEffect>;
type Details = Record<string, Detail>;
type Extras = Pick<Row, 'rolls' | 'details'>;

/** A row: the highest roll that gives it, the book's entry, and how it reads where the entry would be clumsy. */
export type Entry = [max: number, text: string, says?: string, extras?: Extras];

/** Where a slot leads, if not to the Details table of its name. A second roll is `{beast2}`. */
const SLOTS: Record<string, string> = {
  beast: 'creature/beast',
  humanoid: 'creature/humanoid',
  monster: 'creature/monster',
  unusual: 'creature/monster/unusual',
  rare: 'creature/monster/rare',
  entity: 'danger/entity',
  ruin: 'discovery/structure/ruin',
  magic: 'details/magic-type',
  creature: 'creature',
  steading: 'steading',
  dungeon: 'dungeon',
  treasure: 'treasure',
};

function linksIn(text: string): Record<string, Link> {
  return Object.fromEntries([...text.matchAll(/\{(([a-z]+)\d?)\}/g)].map(([, key, name = '']) => [key, { table: `wilds/${SLOTS[name] ?? `details/${name}`}` }]));
}

function effectOf(text: string): CreatureEffect | undefined {
  const named = Object.entries({ size: SIZES, number: NUMBERS, tag: TAGS }).flatMap(([key, words]) => words.filter((word) => text.includes(word)).map((word) => [key, word]));
  return named.length > 0 ? Object.fromEntries(named) : undefined;
}

/** "ogre/troll (Large)" reads as one of the two. */
function oneOf(text: string): string {
  const bare = text.replace(/ \(.*\)$/, '');
  return bare.includes('/') ? `<${bare.replaceAll('/', '|')}>` : bare;
}

/** A d12 table. `%` in `frame` stands for an entry that has no phrasing of its own. */
export function d12(id: string, title: string, page: number, entries: Entry[], details?: Details, frame = '%'): WildsTable {
  const rows = entries.map(([max, text, says = frame.replace('%', oneOf(text)), extras], index) => ({
    min: (entries[index - 1]?.[0] ?? 0) + 1,
    max,
    text,
    says,
    rolls: extras?.rolls ?? linksIn(text + says),
    details: extras?.details,
    settles: ['size', 'number'].filter((key) => key in (effectOf(text) ?? {})),
    // A row that only names its sub-table, such as Planar, is no tag.
    effect: extras?.rolls?.kind ? undefined : effectOf(text),
  }));
  return { id: `wilds/${id}`, title, book: 'wilds', page, dice: 'd12', rows, details };
}

/** Twelve entries, one to a number. */
export function evenEntries(list: string): Entry[] {
  return list.split(', ').map((text, index) => [index + 1, text]);
}

/** A row that leads to a sub-table, perhaps with other dice. */
export function subTable(max: number, { id, title }: Pick<Table, 'id' | 'title'>, says = '{kind}', dice?: string, details?: Details): Entry {
  const kind = dice ? { table: id, dice } : { table: id };
  return [max, dice ? `${title} (${dice})` : title, says, { rolls: { kind }, details }];
}

/** Row 12 of a Details table. The two rolls skip further 12s and each other. */
export function rollTwice(name: string): Entry {
  const link = { table: `wilds/details/${name}`, distinct: true };
  return [12, 'roll twice', '{first} and {second}', { rolls: { first: link, second: link } }];
}

const SENTENCES = {
  ability: 'It can {it}',
  activity: 'It is {it}',
  adjective: 'It is {it}',
  age: 'It is {it}',
  alignment: 'Its nature is {it}',
  aspect: 'It is bound up with {it}',
  condition: 'It seems {it}',
  disposition: 'It is {it}',
  element: 'Its element is {it}',
  feature: 'It has {it}',
  magic: 'Its magic is {it}',
  number: 'It comes {it}',
  ruination: 'Its downfall was {it}',
  size: 'It is {it}',
  tag: 'It is {it}',
  visibility: 'It is {it}',
};

/** Details tables that the book suggests, each with the sentence that it adds. */
export function suggestedDetails(...names: (keyof typeof SENTENCES)[]): Details {
  const ids: Record<string, string> = { magic: 'magic-type', number: 'number-appearing' };
  return Object.fromEntries(names.map((name) => [name, { table: `wilds/details/${ids[name] ?? name}`, says: SENTENCES[name] }]));
}

export function responsibleCreature(says: string, dice?: string): Details {
  return { creature: { table: 'wilds/creature', title: 'Creature responsible', says, ...(dice && { dice }) } };
}
