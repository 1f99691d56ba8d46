import { evenRows, type Table } from '../../../engine';
import { item, type Kit, type KitPart, kitRow, several, supply } from './kit';

function choice(id: string, title: string, page: number, options: KitPart[]): Table<Kit> {
  const rows = options.map((part, index) => ({ min: index + 1, max: index + 1, ...kitRow([part]), effect: { parts: [part] } }));
  return { id: `funnel/gear/${id}`, title, dice: `1d${options.length}`, book: 'funnel', page, rows };
}

const bushel = (crop: string): KitPart => supply(`bushel of ${crop}`, 4, 'rations', 2);

export const INSTRUMENT: Table<Kit> = choice('instrument', 'Instrument', 8, [item('voice', 0), item('flute', 0), item('lute', 1), item('horn', 1)]);
export const CHAPMAN_WARES: Table<Kit> = choice('chapman', 'Chapman’s trade item', 8, [item('worthless baubles', 0), supply('smoked fish', 2, 'rations', 1), supply('adventuring gear', 2, 'uses', 1), item('jewelry', 0, 'worth 25 coins')]);
export const CROP: Table<Kit> = choice('crop', 'Crop', 8, ['turnips', 'potatoes', 'onions', 'oats'].map(bushel));
export const HALFLING_CROP: Table<Kit> = choice('halfling-crop', 'Halfling crop', 9, [...['turnips', 'potatoes', 'onions'].map(bushel), item('bushel of pipeweed', 2)]);
export const PEDDLER_WARES: Table<Kit> = choice('peddler', 'Peddler’s trade item', 9, [item('pots & pans', 2), several('2d4', 'knife', 'knives', 0, 'lot', 'hand'), supply('adventuring gear', '1d4', 'uses', 2), several('1d4', 'healing potion', 'healing potions', 0, 'lot', 'heal 1d8')]);
export const TRAPS: Table<Kit> = choice('traps', 'Traps', 9, [several('2d4', 'rat trap', 'rat traps', 0, 'lot'), several('1d4', 'rabbit trap', 'rabbit traps', 2, 'lot'), item('snare trap', 1), item('bear trap', 2)]);
export const CANTRIP: Table = { id: 'funnel/gear/cantrip', title: 'Cantrip', dice: '1d6', book: 'funnel', page: 9, rows: evenRows(['Light', 'Unseen Servant', 'Prestidigitation'], 2) };

export const GEAR_TABLES: Table[] = [INSTRUMENT, CHAPMAN_WARES, CROP, HALFLING_CROP, PEDDLER_WARES, TRAPS, CANTRIP];
