import { rowText } from '../../../engine';
import { type Column, coastColumns } from './coast';

export interface Complication {
  name: string;
  threshold: number;
  text: string;
  /** Navigating is at disadvantage while it is active. */
  hampers: boolean;
  active: boolean;
}

/** What a new shrouded place starts from. Its record explains the fields. */
interface PlaceTemplate extends Record<Column | 'triggers' | 'remedies', string[]>, Record<'level' | 'hours' | 'minutes', number> {
  name: string;
  about: string;
  example?: boolean;
  die: 6 | 8;
  complications: Complication[];
}

export function newComplication(name: string, threshold: number, text = '', hampers = false): Complication {
  return { name, threshold, text, hampers, active: false };
}

const entries = (column: Column): string[] => coastColumns[column].rows.map((row) => rowText(row, new Map()));

export const BLANK_PLACE: PlaceTemplate = {
  name: 'A shrouded place',
  about: '',
  level: 0,
  hours: 6,
  minutes: 0,
  triggers: [],
  remedies: ['Reach safety'],
  die: 6,
  clear: [],
  shrouded: [],
  complications: [],
};

export const COAST: PlaceTemplate = {
  ...BLANK_PLACE,
  name: 'Where-The-Surf-Splinters-Trees',
  about: 'Huge seas gnaw at foggy redwood cliffs. Slipper sharks hunt the shallows, and mistwraiths the paths.',
  example: true,
  triggers: ['Enter the water', 'Lost in the fog'],
  remedies: ['Reach a settlement', 'Sleep a night by a burning Sacred Torch'],
  die: 8,
  clear: entries('clear'),
  shrouded: entries('shrouded'),
  complications: [
    newComplication('Bloodcrows', 3, 'Red-billed crows dog the party and mob the dead and the Wounded, for Ud4 bleeding. Driven off, they are back inside an hour.'),
    newComplication('Mistwraiths', 5, 'Wraiths torment whoever is without light, and tangle the trails. Navigate at disadvantage; each trip into darkness means exerting.', true),
    newComplication('Storm Surge', 8, 'Giant waves roll in from a distant gale. By the brink, test Quick each 10 minutes or fall into the killing sea.'),
  ],
};
