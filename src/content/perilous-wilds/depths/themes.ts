import type { Table } from '../../../engine';
import { d12, linkedEntry } from './entries';

export const themeTable: Table = d12('theme', 'Dungeon theme', 60, [linkedEntry('dungeon/theme/mundane', '{it}', '', 5), linkedEntry('dungeon/theme/unusual', '{it}', '', 4), linkedEntry('dungeon/theme/extraordinary', '{it}', '', 3)]);

export const themeTables: Table[] = [
  themeTable,
  d12('theme/mundane', 'Mundane theme', 60, ['rot/decay', 'torture/agony', 'madness', 'all is lost', 'noble sacrifice', 'savage fury', 'survival', 'criminal activity', 'secrets/treachery', 'tricks and traps', 'invasion/infestation', 'factions at war']),
  d12('theme/unusual', 'Unusual theme', 60, [
    'creation/invention',
    linkedEntry('details/element', 'Element: {it}', '{it}'),
    'knowledge/learning',
    'growth/expansion',
    'deepening mystery',
    'transformation/change',
    'chaos and destruction',
    'shadowy forces',
    'forbidden knowledge',
    'poison/disease',
    'corruption/blight',
    'impending disaster',
  ]),
  d12('theme/extraordinary', 'Extraordinary theme', 60, ['scheming evil', 'divination/scrying', 'blasphemy', 'arcane research', 'occult forces', 'an ancient curse', 'mutation', 'the unquiet dead', 'bottomless hunger', 'incredible power', 'unspeakable horrors', 'holy war']),
];
