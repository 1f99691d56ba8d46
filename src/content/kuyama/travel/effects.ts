import { type Row, row, type Table } from '../../../engine/tables/table';
import type { Harm } from '../hazards/hazards';

/** Something to remember about the party, or about whoever is picked. */
export interface Affliction {
  does: 'afflict';
  /** `{today}` and `{tomorrow}` stand for the days' numbers. */
  name: string;
  /** `character` is any number of them. `one` is one character, and `anyone` one character or mouth. */
  on: 'party' | 'character' | 'one' | 'anyone';
  /** The attribute that the inner roll damages. */
  hurts?: Harm;
  key?: 'impaired' | 'half-speed' | 'mud' | 'exhausted' | 'poison' | 'disease' | 'repairs';
  /** It lapses at this dawn from now, or stays until removed. */
  dawns?: number | 'rolled';
  /** The sides of a usage die that is rolled daily, and what it harms. */
  usage?: [sides: 4 | 8, harms: Harm];
}

export type Effect = { /** When it applies: "Failed Quick". */ when?: string } & (Affliction | { does: 'spoil' | 'lame' | 'lose-item' } | { does: 'speed'; times: 0 | 2 } | { does: 'chase'; by: string } | { does: 'find'; name: string } | { does: 'food' });

export type Effects = readonly Effect[];
type Entry = [text: string, effect?: Effects, dice?: Row['rolls']];

/** A table with a row for each face of its die. */
export function kuyamaTable(id: string, title: string, page: string, entries: Entry[]): Table<Effects> {
  const rows = entries.map(([text, effect, rolls], at) => row(at + 1, text, { effect, rolls }));
  return { id: `kuyama/${id}`, title, book: 'kuyama', page, dice: `1d${rows.length}`, rows };
}

export function afflict(name: string, on: Affliction['on'], more?: Partial<Affliction & Effect>): Effect {
  return { does: 'afflict', name, on, ...more };
}

function disease(name: string, harms: Harm): Effect {
  return afflict(name, 'character', { key: 'disease', usage: [4, harms], when: 'Failed Grit' });
}

export const WEEPING_FEVER: Effect = disease('Weeping fever', 'Wits');

export const REPAIRS: Effect = afflict('Boat under repair on day {tomorrow}', 'party', { key: 'repairs', dawns: 2 });

export const SPOILAGE: Entry = ['Mould has got into the packs: throw out {n}, or else 1 provision.', [{ does: 'spoil' }], { n: { dice: '1d3', unit: ['ration', 'rations'] } }];

export const BAD_WATER: Entry = ['The drinking water is tainted. Whoever fails Grit catches the quakes, a disease that takes a d4 usage die from Quick each day.', [disease('The quakes', 'Quick')]];
