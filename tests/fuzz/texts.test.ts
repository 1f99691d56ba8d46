import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  MemoryStore,
  oddsOf,
  parseNotation,
  plainText,
  Roller,
  rollDice,
  seededChance,
} from '../../src/engine';
import { packDescription, toSdp, unpackDescription } from '../../src/sync/transports/direct/description';
import { readCode, writeCode } from '../../src/sync/transports/link-code';
import { addFrame, framesOf } from '../../src/sync/transports/qr-frames';
import { hostOf } from '../../src/sync/transports/relay/broker';
import { readInvitation } from '../../src/sync/transports/relay/invitation';
import { faultsOf } from '../../src/tools/tables/rules/check';
import { ownTables } from '../../src/tools/tables/rules/compile';
import { addTables } from '../../src/tools/tables/rules/edit';
import { toCsv, toMarkdown } from '../../src/tools/tables/rules/export';
import { readTables } from '../../src/tools/tables/rules/read/recognise';
import { editedText, editJson, jsonEdits, runs, TIMEOUT, unlessRefused } from './mutations';
import { FOUNDRY, TABLE_FILES, TABLE_PIECES } from './table-files';

const options = { timeout: TIMEOUT };

test('dice are refused, or roll a total that their odds allow', options, async () => {
  const sound = [
    '4d6kh3+2',
    'b[2d10]+1d4',
    '3d6!>5r1',
    '(d8-2)*3/2',
    'max(d4,2d6)',
    '6d10>=7',
    '4dF',
    'd66',
    'd%',
  ];
  const pieces = [...'0169d!r<>=+-*/()[], ', 'kh', 'dl', 'ro', 'w[', 'min(', ' plus ', 'STR', '99999', '٣'];
  let rolled = 0;
  await fc.assert(
    fc.asyncProperty(editedText(sound, pieces), async (text) => {
      const notation = await unlessRefused(() => parseNotation(text));
      if (!notation) return;
      rolled++;
      const { total } = rollDice(notation, seededChance(text));
      expect(Number.isSafeInteger(total)).toBe(true);
      const odds = await unlessRefused(() => oddsOf(notation.term));
      if (odds) expect(odds.outcomes.some((one) => one.total === total)).toBe(true);
    }),
    runs(1000),
  );
  expect(rolled).toBeGreaterThan(50);
});

/** Whether the text was read and its tables added. They must then roll, and export with the same rows. */
async function importsTables(text: string) {
  const tables = (await unlessRefused(() => readTables(text)))?.map(({ table }) => table);
  if (!tables) return false;
  for (const table of tables) {
    expect(table.rows.filter(({ min, max }) => !Number.isInteger(min + max) || min > max)).toEqual([]);
    faultsOf(table, () => false);
  }
  const game = new MemoryStore();
  if (!(await unlessRefused(() => game.act(addTables, tables)))) {
    expect(game.records.size).toBe(0);
    return false;
  }
  const registry = new Map(ownTables(game).map((table) => [table.id, table]));
  for (const id of registry.keys())
    await unlessRefused(() => plainText(new Roller(registry, seededChance(text)).roll(id)));
  const rowsOf = ({ rows }) =>
    rows.map((row) => ({ ...row, cells: row.cells.join('|').replace(/\r*\n|\r/g, '\n') }));
  for (const write of [toCsv, toMarkdown])
    expect(rowsOf(readTables(write(tables[0]))[0].table)).toEqual(rowsOf(tables[0]));
  return true;
}

test.each(Object.entries(TABLE_FILES))(
  '%s is refused, or gives tables that work',
  options,
  async (_, file) => {
    expect(await importsTables(file)).toBe(true);
    await fc.assert(
      fc.asyncProperty(editedText([file], TABLE_PIECES), async (text) => void (await importsTables(text))),
      runs(100),
    );
  },
);

test('so are Foundry’s tables with any value in any field', options, async () => {
  await fc.assert(
    fc.asyncProperty(jsonEdits, async (edits) => {
      await importsTables(JSON.stringify(editJson(FOUNDRY, edits)[0]));
    }),
    runs(200),
  );
});

const CODE_PIECES = [...' ,:."\\/@#\r\n\0é9', '\r\na=x', 'ws://', '99999', 'null'];
const underChecksum = (kind, start: number, text: string) =>
  readCode(writeCode(kind, Buffer.concat([Buffer.alloc(start), Buffer.from(text)]))).bytes;

test('a direct link’s code is refused, or adds no line to the session’s description', options, async () => {
  const words = 'Ab+/ 0123456789abcdefghijklmn 192.168.1.7,50002 fd00::2a,50001';
  await fc.assert(
    fc.asyncProperty(editedText([words], CODE_PIECES), async (text) => {
      const read = await unlessRefused(() => unpackDescription(underChecksum('offer', 32, text)));
      if (!read) return;
      expect(toSdp(read, 'offer').split(/[\r\n]+/)).toHaveLength(16 + read.candidates.length);
      expect(unpackDescription(packDescription(read))).toEqual(read);
    }),
    runs(500),
  );
});

test('a relay’s code is refused, or names a secure address', options, async () => {
  const broker = { address: 'wss://example.org:8884/mqtt', user: 'gm', password: 'secret' };
  const texts = fc.oneof(
    editedText([JSON.stringify(broker)], CODE_PIECES),
    jsonEdits.map((edits) => JSON.stringify(editJson(broker, edits)[0])),
  );
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const read = await unlessRefused(() => readInvitation(underChecksum('relay', 48, text)));
      if (read) expect(read.broker.address.startsWith(`wss://${hostOf(read.broker)}/`)).toBe(true);
    }),
    runs(500),
  );
});

test(
  'an altered code is refused or reads the same, and an altered frame stays within its limits',
  options,
  async () => {
    const bytes = Uint8Array.of(1, 2, 3, 4, 5);
    const frames = framesOf('a'.repeat(600)).map((frame) => frame.slice(0, 30));
    await fc.assert(
      fc.asyncProperty(editedText([writeCode('offer', bytes), ...frames], CODE_PIECES), async (text) => {
        const code = await unlessRefused(() => readCode(text));
        if (code) expect(code).toEqual({ kind: 'offer', bytes });
        const held = await unlessRefused(() => addFrame(undefined, text));
        if (held) expect([held.parts.length <= 40, held.parts.filter(Boolean).length]).toEqual([true, 1]);
      }),
      runs(500),
    );
  },
);
