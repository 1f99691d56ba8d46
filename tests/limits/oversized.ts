import { constants, deflateRawSync } from 'node:zlib';
import { packed, sealed } from '../support/sealed';
import type { Content } from './capped';
import type { Reader } from './readers';

const MB = 1_000_000;

const fill = (unit: string, megabytes: number) => unit.repeat((megabytes * MB) / Buffer.byteLength(unit));
const numbered = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at + 1)).join('');

/** A few megabytes that inflate to two gigabytes: `start`, then `unit` over and over. */
function bomb(noun: 'backup' | 'parcel', start: string, unit: string) {
  const block = (text: string) => deflateRawSync(text, { finishFlush: constants.Z_FULL_FLUSH });
  const blocks = [Buffer.of(0x78, 0x9c), block(start), ...Array(2000).fill(block(fill(unit, 1)))];
  return sealed(noun, Buffer.concat(blocks).toString('base64'));
}

const RECORDS = `{"records":[{"id":"a","campaign":"c","notes":"${'a'.repeat(900)}"}]}\n`;
const HAND_IN = '"format":2,"type":"hand-in","device":"d","has":{},"since":{},"player":"A","link":"l"';
const ENTRY = '{"id":"e","device":"d","tick":1,"at":0,"text":"","changes":[]}';
const foundry = (name: string, results: string) => `{"_id":"t","name":"${name}","results":[${results}]}`;

/** For each reader, what is past a limit: its name, how to make it, and part of the refusal. */
const BY_READER: Record<Reader, [string, () => Content, string][]> = {
  backup: [
    ['a file of 2 GB', () => 2000 * MB, '250 MB'],
    ['a bomb of one string', () => bomb('backup', '{"at":"', 'a'), '250 MB'],
    ['a bomb of sound lines', () => bomb('backup', '{"at":0}\n{"campaign":"c"}\n', RECORDS), '250 MB'],
    ['a bomb of objects', () => bomb('backup', '{"records":[', '{},'), '12,500,000 lists'],
    ['a bomb of nesting', () => bomb('backup', '{"records":', '['), 'nested too deeply'],
    ['a million campaigns', () => packed('backup', '{"campaign":"c"}\n'.repeat(MB)), '1,000 campaigns'],
    ['format 1, nested', () => sealed('backup', fill('[', 20), 1), 'nested too deeply'],
    ['10 MB of quoting', () => `ж${fill('> a', 10)}`, 'not a Rushlight backup'],
  ],
  parcel: [
    ['a file of 200 MB', () => 200 * MB, '20 MB'],
    ['a bomb of one string', () => bomb('parcel', '"', 'ж'), '20 MB'],
    ['objects', () => packed('parcel', `[${fill('{},', 19)}0]`), '1,000,000 lists'],
    ['nesting', () => packed('parcel', fill('[', 9) + fill(']', 9)), 'nested too deeply'],
    [
      'entries',
      () => packed('parcel', `{${HAND_IN},"entries":[${fill(`${ENTRY},`, 19)}${ENTRY}]}`),
      '20,000 entries',
    ],
  ],
  message: [
    ['51 MB', () => 51 * MB, '50 MB'],
    ['objects', () => `[${fill('{},', 49)}0]`, '2,500,000 lists'],
    ['nesting', () => fill('[', 49), 'nested too deeply'],
    ['a long list', () => `{"type":"want","round":"r","hashes":[${fill('0,', 5)}0]}`, 'cannot be read'],
  ],
  table: [
    ['a file of 2 GB', () => 2000 * MB, '5 MB'],
    ['empty lines', () => `a${fill('\n', 5)}b`, '100,000 lines'],
    ['short lines', () => fill('a\r', 5), '100,000 lines'],
    ['a long list', () => numbered(99_000, (at) => `${at}. Ash and bone\n`), '10,000 rows'],
    ['a list on one line', () => numbered(400_000, (at) => `${at}. Ash `), '100,000 characters'],
    ['one word', () => fill('a', 0.09), '20,000 characters'],
    ['many lists', () => 'd2 Omens\n1 a\n2 b\n\n'.repeat(24_000), '1,000 tables'],
    ['CSV cells', () => `sep=,\n${fill('a,', 5)}`, '600,000 cells'],
    ['CSV columns', () => `sep=,\n${fill('a,', 1)}`, '50 columns'],
    ['CSV rows', () => numbered(99_000, (at) => `${at},Ash,Bone\n`), '10,000 rows'],
    ['Markdown cells', () => `|a|\n|-|\n${fill(`${'|a'.repeat(999)}\n`, 5)}`, '600,000 cells'],
    ['Markdown rows', () => `|a|\n|-|\n${'|Ash|\n'.repeat(99_000)}`, '10,000 rows'],
    ['Markdown tables', () => '|a|\n|-|\n|b|\n\n'.repeat(24_000), '1,000 tables'],
    [
      'repeated links',
      () => `|a|\n|-|\n${fill(`|\`dice: 20d[[${'a'.repeat(900)}]]\`|\n`, 5)}`,
      '10,000,000 characters',
    ],
    ['nested HTML', () => `<html>${fill('<div>', 5)}`, 'nested too deeply'],
    ['HTML cells', () => `<table><tr>${fill('<td>', 5)}`, '600,000 cells'],
    ['HTML rows', () => `<table><tr><td>a<tr><td>b${fill('<tr>', 5)}`, '600,000 cells'],
    [
      'a merged cell',
      () => `<table><tr><td rowspan=9000>${fill('a', 0.01)}${'<tr><td>b'.repeat(9000)}`,
      'characters',
    ],
    ['nested JSON', () => `{"results":${fill('[', 5)}`, 'nested too deeply'],
    ['JSON objects', () => foundry('T', `${fill('{},', 5)}{}`), '500,000 lists'],
    ['links to a long title', () => foundry(fill('a', 2), `"${fill('@UUID[t]', 2)}"`), 'characters'],
    ['Roll20 tables', () => numbered(99_000, (at) => `!import-table --T${at}\n`), '1,000 tables'],
    ['a Perchance weight', () => `a\n  b^2\n  c^${fill('1', 0.09)}x`, '20,000 characters'],
  ],
  code: [['20 MB', () => `Rushlight link:1:offer:${fill('A', 20)}`, 'not a link code']],
  frame: [['20 MB', () => `Rushlight 00000000 1/2 ${fill('A', 20)}`, 'not part of']],
  dice: [
    ['brackets', () => fill('(', 20), '200 characters'],
    ['a million dice', () => '999999d6', '1,000 dice'],
  ],
  odds: [
    ['a wide sum', () => '1000d10000', 'Too large'],
    ['a kept half', () => '500d100kh250', 'Too large'],
    ['products', () => 'd10000*d10000*d10000', 'Too large'],
  ],
  note: [
    ['quotes', () => `a\r${'>'.repeat(19_000)} b`, 'without Markdown'],
    ['broken quotes', () => '> >\na\n'.repeat(3300), 'without Markdown'],
    [
      'a staircase of quotes',
      () => `${numbered(40, (at) => `${'>'.repeat(41 - at)}b\n`)}a`,
      'without Markdown',
    ],
    ['lists', () => `${'- '.repeat(9000)}a`, 'without Markdown'],
    ['marks', () => `# ${'*a ['.repeat(4900)}`, 'without Markdown'],
    [
      'a table',
      () => `${'a|'.repeat(2500)}\n${'-|'.repeat(2500)}\n${'a\n'.repeat(4900)}`,
      'without Markdown',
    ],
  ],
};

export const OVERSIZED = Object.entries(BY_READER).flatMap(([reader, cases]) =>
  cases.map(([name, make, refusal]) => ({ reader: reader as Reader, name, make, refusal })),
);
