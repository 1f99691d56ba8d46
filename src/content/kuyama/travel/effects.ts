import { type Effect, type Row, row, type Table } from '../../../engine';
import type { Harm } from '../hazards/hazards';

declare module '../../../engine/effects' {
  interface EffectSorts {
    /** Adds a condition to the party, or with the target `one` to someone in it. */
    condition: {
      /** By default, the label. In a Kuyama table, `{today}` and `{tomorrow}` stand for the days' numbers. */
      name?: string;
      /** What rules know it by. `road` has no rule, but that it ends with the journey. */
      type?: 'road' | 'lost' | 'impaired' | 'half-speed' | 'mud' | 'exhausted' | 'poison' | 'disease' | 'repairs';
      /** 1 ends with today. Without it, the condition lasts until it is cleared. */
      days?: number;
      /** The sides of a usage die that is rolled daily. */
      die?: 4 | 8;
      harms?: Harm;
      damage?: number;
      /** The field that takes the row's own roll. */
      rolled?: 'days' | 'damage';
      /** It can be taken once for each person. */
      each?: true;
      /** Mounts and other dependants can get it too. */
      dependants?: true;
      /** What the journal says, in place of the label. */
      text?: string;
    };
    /** The row's roll in rations, or 1 provision. */
    'spoil-food': object;
    'lame-mount': object;
    'lose-item': object;
    'gain-item': { name: string };
    /** Multiplies today's distance. */
    speed: { times: 0 | 2 };
    chase: { by: string };
    /** Tonight's meal uses no rations. */
    'free-meal': object;
  }
}

export type Effects = readonly Effect[];
type Entry = [text: string, effect?: Effects, dice?: Row['rolls']];

/** A table with a row for each face of its die. */
export function kuyamaTable(id: string, title: string, page: string, entries: Entry[]): Table<Effects> {
  const rows = entries.map(([text, effect, rolls], at) => row(at + 1, text, { effect, rolls }));
  return { id: `kuyama/${id}`, title, book: 'kuyama', page, dice: `1d${rows.length}`, rows };
}

const TARGETS = { party: {}, one: { target: 'one' }, each: { target: 'one', each: true }, anyone: { target: 'one', dependants: true } } as const;

export function condition(name: string, on: keyof typeof TARGETS, more?: Partial<Effect<'condition'>>): Effect {
  return { does: 'condition', name, ...TARGETS[on], ...more };
}

function disease(name: string, harms: Harm): Effect {
  return condition(name, 'each', { type: 'disease', die: 4, harms, when: 'Failed Grit' });
}

export const WEEPING_FEVER: Effect = disease('Weeping fever', 'Wits');

export const REPAIRS: Effect = condition('Boat under repair on day {tomorrow}', 'party', { type: 'repairs', days: 2 });

export const SPOILAGE: Entry = ['Mould has got into the packs: throw out {n}, or else 1 provision.', [{ does: 'spoil-food' }], { n: { dice: '1d3', unit: ['ration', 'rations'] } }];

export const BAD_WATER: Entry = ['The drinking water is tainted. Whoever fails Grit catches the quakes, a disease that takes a d4 usage die from Quick each day.', [disease('The quakes', 'Quick')]];
