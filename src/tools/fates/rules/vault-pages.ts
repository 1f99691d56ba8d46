import { promptOf, rowText, spanText, type VaultSource } from '../../../engine';
import { SavedResult } from '../records';

export const vaultPages: VaultSource = (records, tables) => [
  ...[...tables.values()]
    .filter(({ book }) => book === 'gm')
    .map(({ id, title, dice, rows }) => ({
      key: id,
      folder: 'Tables',
      title,
      properties: { type: 'table', dice },
      sections: [{ table: [[dice, 'Result'], ...rows.map((row) => [spanText(row), rowText(row, tables)])] }],
    })),
  ...records.where(SavedResult, 'kept', true).map(({ id, line, note }) => ({
    key: `kept:${id}`,
    folder: 'Kept results',
    title: promptOf(line),
    properties: { type: 'result', table: line.title },
    sections: [{ note }],
  })),
];
