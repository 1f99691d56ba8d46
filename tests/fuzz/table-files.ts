import { toCsv, toMarkdown } from '../../src/tools/tables/rules/export';

export const FOUNDRY = [
  {
    _id: 'omens',
    name: 'Omens',
    formula: '1d6',
    replacement: true,
    results: [
      { type: 0, text: '<i>Fog</i> for [[/r 1d4[hours]]]{a while}', range: [1, 3], weight: 1 },
      { type: 'document', name: 'Loot', documentUuid: 'RollTable.loot', range: [4, 5] },
      { type: 'text', description: '@UUID[RollTable.loot]{Loot} [[/damage 2d6 type=fire]]', range: [6, 6] },
    ],
  },
  { _id: 'loot', name: 'Loot', results: [{ text: 'Coins', weight: 2 }, { text: 'A ring' }] },
];

const OWN = {
  title: 'Omens',
  dice: 'd4',
  columns: ['Sign', 'Meaning'],
  deck: true,
  alias: 'omens',
  rows: [
    { min: 1, max: 3, cells: ['=Crows, "three"', 'Death | taxes'] },
    { min: 4, max: 4, cells: ['Fog\nand [[d4]] wolves', ''] },
  ],
};

/** A sound file for each importer. */
export const TABLE_FILES = {
  'a numbered list':
    'd6 Weather\n1-3 Driz-\nzle\n4–5 Fog for [[1d4]] hours\n12\n6+ Roll twice\n\nd2 Wind\nI. None\nII. Gale',
  'a list in columns': 'd6 Loot\n1 Coins 4 Rope\n2 A ring 5 Bread\n3 A map 6 Salt',
  'a list on one line': 'd4 Smells 1. Smoke 2. Brine 3. Rot 4. Roses',
  CSV: 'Omens\nd10,Sign,Meaning\n1-Feb,"Crows, three",Death\n3-9,<b>Fog</b>,"A ""loss"""\n0,Hail,War\nTotal,,',
  'TSV with weights': 'Result\tWeight\nCoins\t2.5\nA ring\t50%\nRope\t1',
  Markdown:
    '# Omens\n\n| dice: d4 | Sign |\n|---|---|\n| 1-2 | `dice: 2d[[Note#^loot]]|Sign` |\n| 3-4 | **Fog** \\| [a](b) |\n\n^omens\n\n## Loot\n- Coins\n- Rope\n\n^loot',
  HTML: '<h2>d4 Omens</h2><table><tr><th>d4<th colspan=2>Sign<tr><td>1-2<td rowspan=2>Fog<td>a<tr><td>3-4<td><ul><li>b</ul></table>',
  Perchance: 'omen\n  A [beast.plural] ^2\n  {1-4} crows^1/2 // rare\nbeast = wolf\n',
  Roll20:
    '!import-table --Omens --show\n!import-table-item --Omens --<%%91%%>[2t[Loot]]] --2 --\n!import-table-item --Loot --Coins --1 --',
  Foundry: JSON.stringify(FOUNDRY),
  'our own CSV': toCsv(OWN),
  'our own Markdown': toMarkdown(OWN),
};

export const TABLE_PIECES = [
  ...'"\',;|\t\n\r -–^<>&[]{}`\\#*0d',
  ...['\n\n', '[[', ']]', '-1', '1.5', '00', '999999', '1e99', 'd0', 'd66', '99d99999', ' or less', ' --'],
  ...[
    '&#0;',
    '&#13;',
    '&#99999999;',
    '<td>',
    '<tr>',
    '</table>',
    '<table>',
    ' colspan=-1',
    '__proto__',
    '\ud83d',
  ],
];
