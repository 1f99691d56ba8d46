import { evenRows, type Table } from '../../../engine/tables/table';
import { type Kit, kitRow, type Part, several, supply, thing } from './kit';

function choice(id: string, title: string, page: number, options: Part[]): Table<Kit> {
  const rows = options.map((part, index) => ({ min: index + 1, max: index + 1, ...kitRow([part]), effect: { parts: [part] } }));
  return { id: `funnel/gear/${id}`, title, dice: `1d${options.length}`, book: 'funnel', page, rows };
}

const bushel = (crop: string): Part => supply(`bushel of ${crop}`, 4, 'rations', 2);

export const INSTRUMENT: Table<Kit> = choice('instrument', 'Instrument', 8, [thing('voice', 0), thing('flute', 0), thing('lute', 1), thing('horn', 1)]);
export const CHAPMAN_WARES: Table<Kit> = choice('chapman', 'Chapman’s trade item', 8, [thing('worthless baubles', 0), supply('smoked fish', 2, 'rations', 1), supply('adventuring gear', 2, 'uses', 1), thing('jewelry', 0, 'worth 25 coins')]);
export const CROP: Table<Kit> = choice('crop', 'Crop', 8, ['turnips', 'potatoes', 'onions', 'oats'].map(bushel));
export const HALFLING_CROP: Table<Kit> = choice('halfling-crop', 'Halfling crop', 9, [...['turnips', 'potatoes', 'onions'].map(bushel), thing('bushel of pipeweed', 2)]);
export const PEDDLER_WARES: Table<Kit> = choice('peddler', 'Peddler’s trade item', 9, [thing('pots & pans', 2), several('2d4', 'knife', 'knives', 0, 'lot', 'hand'), supply('adventuring gear', '1d4', 'uses', 2), several('1d4', 'healing potion', 'healing potions', 0, 'lot', 'heal 1d8')]);
export const TRAPS: Table<Kit> = choice('traps', 'Traps', 9, [several('2d4', 'rat trap', 'rat traps', 0, 'lot'), several('1d4', 'rabbit trap', 'rabbit traps', 2, 'lot'), thing('snare trap', 1), thing('bear trap', 2)]);
export const CANTRIP: Table = { id: 'funnel/gear/cantrip', title: 'Cantrip', dice: '1d6', book: 'funnel', page: 9, rows: evenRows(['Light', 'Unseen Servant', 'Prestidigitation'], 2) };

export const GEAR_TABLES: Table[] = [INSTRUMENT, CHAPMAN_WARES, CROP, HALFLING_CROP, PEDDLER_WARES, TRAPS, CANTRIP];
