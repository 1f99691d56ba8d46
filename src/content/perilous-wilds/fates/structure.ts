import { d12, responsibleCreature, subTable, suggestedDetails, type WildsTable } from './entries';

const builder = responsibleCreature('It was built by {it}', '1d4+4');
const age = { table: 'wilds/details/age', dice: '1d8+4', says: 'It is {it}' };
// A ruin's builder comes from the table of what it was, and a dungeon brings its own ruination.
const fall = suggestedDetails('ruination');
const RUINS = 'the ruins of {kind}';

const enigmatic = d12(
  'discovery/structure/enigmatic',
  'Enigmatic',
  45,
  [
    [4, 'earthworks', 'a mysterious earthwork'],
    [8, 'megalith'],
    [11, 'statue/idol/totem'],
    [12, '{oddity}', 'a/an {oddity} structure'],
  ],
  { age, size: { table: 'wilds/details/size', dice: '1d8+4', says: 'It is {it}' }, ...suggestedDetails('visibility') },
  'a mysterious %',
);
const infrastructure = d12(
  'discovery/structure/infrastructure',
  'Infrastructure',
  45,
  [
    [4, 'track/path'],
    [8, 'road'],
    [10, 'bridge/ford'],
    [11, 'mine/quarry'],
    [12, 'aqueduct/canal/portal'],
  ],
  builder,
  'a/an %',
);
const dwelling = d12(
  'discovery/structure/dwelling',
  'Dwelling',
  45,
  [
    [3, 'campsite'],
    [6, 'hovel/hut'],
    [8, 'farm'],
    [10, 'inn/roadhouse'],
    [12, 'tower/keep/estate'],
  ],
  builder,
  'a/an %',
);
const burial = d12(
  'discovery/structure/burial',
  'Burial/Religious',
  45,
  [
    [2, 'grave marker/barrow'],
    [4, 'graveyard/necropolis'],
    [6, 'tomb/crypt'],
    [9, 'shrine'],
    [11, 'temple/retreat'],
    [12, 'great temple'],
  ],
  { ...builder, ...suggestedDetails('alignment', 'aspect') },
  'a/an %',
);
const ruin = d12(
  'discovery/structure/ruin',
  'Ruin',
  45,
  [subTable(2, infrastructure, RUINS, '1d6+6', fall), subTable(4, dwelling, RUINS, '1d8+4', fall), subTable(6, burial, RUINS, '1d8+4', fall), subTable(8, { id: 'wilds/steading', title: 'Steading' }, 'the ruins of what was once {kind}', '1d10+2', fall), [12, 'Dungeon', '{dungeon}']],
  {
    age,
    ...suggestedDetails('visibility'),
  },
);
const structure = d12('discovery/structure', 'Structure', 45, [subTable(1, enigmatic), subTable(3, infrastructure), subTable(4, dwelling), subTable(6, burial), [8, 'Steading', '{steading}'], subTable(12, ruin)]);

export const structureTables: WildsTable[] = [structure, ruin, burial, dwelling, infrastructure, enigmatic];
