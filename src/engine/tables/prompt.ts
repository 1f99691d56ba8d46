import { capitalised } from '../words';
import { childOf, type TableResult } from './result';
import { fillSlots } from './table';

/** A word that ends in s takes a bare apostrophe: the Souls’ Gate. */
function phraseOf(result: TableResult): string {
  return fillSlots(result.says ?? result.text, (key) => {
    const child = childOf(result, key);
    return child && phraseOf(child);
  }).replace(/s’s\b/g, 's’');
}

function detailSentences(result: TableResult): string[] {
  return result.children.flatMap((child) => [
    ...(child.adds ? [child.adds.replace('{it}', () => phraseOf(child))] : []),
    ...detailSentences(child),
  ]);
}

/** Goes by sound where spelling misleads: an heir, a unicorn, a one-eyed ogre. */
function withArticles(text: string): string {
  return text.replace(/\ba\/an (?=(\S*))/g, (_, word: string) =>
    /^(heir|hono|hour|(?!uni[cfqtv]|us[eu]|uti|one\b|eu)[aeiou])/i.test(word) ? 'an ' : 'a ',
  );
}

/** A result as it is read out: its own phrase, then a sentence for each detail. A lone name takes no full stop. */
export function promptOf(result: TableResult): string {
  const sentences = [
    phraseOf(result),
    ...detailSentences(result),
    ...(result.upshot ? [result.upshot] : []),
  ].map((text) => capitalised(withArticles(text.trim())));
  return sentences
    .map((text) => (sentences.length === 1 || /[.!?]$/.test(text) ? text : `${text}.`))
    .join(' ');
}
