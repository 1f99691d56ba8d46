import { row, type Table } from '../../../engine';

/** The two columns of a shrouded place's event table. */
export const COLUMNS = ['clear', 'shrouded'] as const;
export type Column = (typeof COLUMNS)[number];

const source = { book: 'kuyama', page: 'Shrouded Places', dice: '1d8' } as const;

export const coastColumns: Record<Column, Table> = {
  clear: {
    ...source,
    id: 'kuyama/coast-clear',
    title: 'Shrouded coast: Clear',
    rows: [
      row(1, 'Three frightened traders, lost in fog, offer cheap goods for an escort to the closest settlement.'),
      row(2, 'Salt-singer hunters paddle past. They won’t halt, but a boat that follows them finds safe water.'),
      row(3, 'A ragged fin cuts the swell and is gone.'),
      row(4, 'Something wet strokes the back of someone’s neck.'),
      row(5, 'Not far off, a redwood topples seaward as the bluff gives way.'),
      row(6, 'Slimy weed marks where something dragged itself to the sea.'),
      row(7, 'Dull drumbeats throb somewhere, then die away.'),
      row(8, 'A bleeding deer bolts past in terror.'),
    ],
  },
  shrouded: {
    ...source,
    id: 'kuyama/coast-shrouded',
    title: 'Shrouded coast: Shrouded',
    rows: [
      row(1, 'Three traders roll in the breakers, broken and dead.'),
      row(2, 'Salt-singer hunters are overturned by a freak wave, and a net has snared one of them.'),
      row(3, 'Whatever is by the water is set upon by {sharks}.', {
        rolls: { sharks: { dice: '1d4', unit: ['slipper shark', 'slipper sharks'] } },
      }),
      row(4, 'A mistwraith lures the party towards a sheer drop, or onto a reef.'),
      row(5, 'The earth gives way under or beside the party, in a lethal fall of stone.'),
      row(6, 'A ravenous stranglekelp hulk takes up the party’s trail.'),
      row(7, 'Ghosts dance in the fog. Test Shine, or be drawn after them to a black and dreadful place.'),
      row(8, 'Smelling blood, a maddened gorewolf comes weaving out of the forest.'),
    ],
  },
};
