import { JsonGauge, LINE_LIMIT, refuse } from '../../../../engine';
import type { EditableTable, ImportedTable } from '../editable-table';
import { inferDice } from './die';
import { type FoundryContext, foundryText, linkText } from './foundry-markup';
import { htmlToText } from './html';
import { CellTally, checkLength, checkRowLimit, checkTableLimit, FILE_MEGABYTES } from './limits';
import { withMarkupNoted } from './markup';

type Fields = Record<string, unknown>;

const asObject = (value: unknown): Fields => Object(value);
const asText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}` : '';

function textOf(result: Fields, context: FoundryContext): string {
  const name = foundryText(asText(result.name) || asText(result.text), context);
  const more = foundryText(asText(result.description), context);
  const address =
    asText(result.documentUuid) ||
    `${asText(result.documentCollection ?? result.collection)}.${asText(result.documentId ?? result.resultId)}`;
  const shown = /^(0|text)$/.test(asText(result.type)) ? name : linkText(address, name, context);
  return [shown, more === name ? '' : more].filter(Boolean).join(': ');
}

function tableOf(
  source: Fields,
  untitled: string,
  titles: FoundryContext['titles'],
  tally: CellTally,
): ImportedTable {
  const title = htmlToText(asText(source.name)) || untitled || 'Untitled table';
  checkRowLimit((source.results as unknown[]).length, title);
  const notes: string[] = [];
  const rows: EditableTable['rows'] = [];
  let top = 0;
  for (const [index, each] of (source.results as unknown[]).entries()) {
    const result = asObject(each);
    const ends = [result.range].flat().map((end) => Number(asText(end) || Number.NaN));
    let [min = 0, max = min] = ends;
    if (!ends.length || !ends.every((end) => Number.isInteger(end) && Math.abs(end) < 1e9)) {
      min = top + 1;
      max = top + Math.min(1e6, Math.max(1, Math.round(Number(asText(result.weight))) || 1));
      notes.push(`Result ${index + 1} has no usable range, so it was given ${min}–${max}.`);
    } else if (min > max) {
      notes.push(`Result ${index + 1} runs backwards, ${min}–${max}, and was turned round.`);
      [min, max] = [max, min];
    }
    top = Math.max(top, max);
    const text = textOf(result, { titles, notes }) || foundryText(asText(each), { titles, notes });
    if (!text) notes.push(`Result ${index + 1} has no text.`);
    rows.push({ min, max, cells: [tally.add(text)] });
  }
  rows.sort((a, b) => a.min - b.min);
  let dice = asText(source.formula).trim().replace(/^1d/i, 'd');
  if (!dice) {
    dice = inferDice(rows);
    notes.push(`The file gives no die, so ${dice} was taken from its rows.`);
  }
  const alias = asText(source._id);
  const deck = source.replacement === false;
  return { table: { title, dice, columns: ['Result'], rows, deck, ...(alias && { alias }) }, notes };
}

function parseJson(text: string): unknown {
  // Some files hold raw control characters, which JSON forbids.
  const json = text.replace(/^\s*\/\/.*/, '').replace(/\p{Cc}/gu, ' ');
  // Twice, as the file's own size is checked already and UTF-16 may grow as UTF-8.
  const { excess } = new JsonGauge(2 * FILE_MEGABYTES).add(new TextEncoder().encode(json));
  if (excess) refuse(`This JSON cannot be read, as it ${excess}.`);
  try {
    return JSON.parse(json);
  } catch {
    try {
      // A pack's .db file has one table a line.
      return text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    } catch {
      return refuse('This looks like JSON, but it is damaged or cut short. Export the table again.');
    }
  }
}

export function isJson(text: string): boolean {
  return /^\s*(\/\/.*\n\s*)?(\[\s*)?\{\s*["}]/.test(text);
}

/** Foundry VTT RollTables up to version 13: one, or a list of them. */
export function readFoundry(text: string, untitled: string): ImportedTable[] {
  const parsed = [parseJson(text)].flat();
  checkTableLimit(parsed.length);
  const all = parsed.map(asObject);
  const titles = new Map(
    all
      .filter(({ _id, name }) => _id && name)
      .map(({ _id, name }) => [asText(_id), htmlToText(asText(name))]),
  );
  for (const title of titles.values()) checkLength(title, LINE_LIMIT);
  const tally = new CellTally();
  return all.map((source, index) => {
    if (!Array.isArray(source.results) || !source.results.length) {
      refuse(
        `${all.length > 1 ? `Entry ${index + 1} of this` : 'This'} JSON has no "results", so it is not a Foundry RollTable with rows.`,
      );
    }
    return withMarkupNoted(tableOf(source, untitled, titles, tally));
  });
}
