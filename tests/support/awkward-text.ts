import type { Page } from '@playwright/test';
import { validationError } from '../../src/engine/records';
import { loadKinds } from './kinds';

export const MARKUP = '<img src=x class=planted>';
/** Hebrew, after an override that is never closed. */
const LAST_WORD = 'סוף';
const ID_LIMIT = 120;

/** Markup, emoji, one long word and right-to-left text, `length` long. Texts that differed still differ. */
export function awkwardText(length: number, original = '') {
  const mark = [...original]
    .reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 46_656, 0)
    .toString(36);
  const end = ` ليلى \u202e${LAST_WORD}`;
  return `${MARKUP}${mark}&amp;🐺👩‍👩‍👧`.padEnd(length - end.length, 'W') + end;
}

/** Fills every text in a value to its limit, but for ids. */
function fillTexts(schema, value) {
  if (value === undefined) return value;
  if (schema.wrapped || schema.getter) return fillTexts(schema.wrapped ?? schema.getter(value), value);
  if (schema.item) return value.map((member) => fillTexts(schema.item, member));
  if (schema.entries)
    return Object.fromEntries(
      Object.entries(value).map(([key, member]) => [
        key,
        schema.entries[key] ? fillTexts(schema.entries[key], member) : member,
      ]),
    );
  const limit =
    schema.type === 'string' && schema.pipe?.find(({ type }) => type === 'max_length')?.requirement;
  return limit && limit !== ID_LIMIT ? awkwardText(limit, value) : value;
}

/** The records with awkward text in every field that takes text. */
export async function withAwkwardText(records: { kind: string }[]) {
  const kinds = await loadKinds();
  return records.map((record) => {
    // Its keys are ids.
    if (record.kind === 'share-ledger') return record;
    const kind = kinds.find(({ name }) => name === record.kind);
    const made = fillTexts(kind.schema, record);
    const fault = validationError(kind, made);
    if (fault) throw new Error(`${kind.name}: ${fault}`);
    return made;
  });
}

/** Awkward text that became an element, or that stands to the right of a word or figure which follows it. */
export function textFaults(page: Page) {
  return page.evaluate((word) => {
    const found = document.querySelector('.planted') ? ['markup became an element'] : [];
    const texts: Text[] = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    const blockOf = (node: Node): Element =>
      getComputedStyle(node.parentElement).display === 'inline'
        ? blockOf(node.parentElement)
        : node.parentElement;
    const boxOf = (node: Text, at: number) => {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      return range.getBoundingClientRect();
    };
    for (const [index, text] of texts.entries()) {
      const at = text.data.indexOf(word);
      if (at < 0) continue;
      const block = blockOf(text);
      for (const next of texts.slice(index, index + 4)) {
        const from = next === text ? at : 0;
        const offset = next.data.slice(from).search(/[a-z\d]/i);
        if (offset < 0) continue;
        if (blockOf(next) !== block) break;
        const [name, after] = [boxOf(text, at), boxOf(next, from + offset)];
        if (Math.abs(name.top - after.top) < name.height / 2 && after.left < name.left)
          found.push(
            `reorders “${next.data.slice(from + offset).slice(0, 20)}” in ${block.localName}.${block.className}`,
          );
        break;
      }
    }
    return [...new Set(found)];
  }, LAST_WORD);
}
