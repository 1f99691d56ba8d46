import type { Cursor } from './cursor';
import type { Operator, Pool } from './terms';

// Words that change a roll. They are obeyed straight after what they change, and refused in a label.

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const COUNT = `(?:\\d+|${NUMBERS.join('|')})`;
const HIGH = 'high(?:est|er)?|best|top';
const END = `(?:${HIGH}|low(?:est|er)?|worst|bottom)`;
export const ABILITY_WORD = '(?:str|dex|con|int|wis|cha|luck?)\\b';
const OPERAND = `(?:\\d|d[\\d%]|${ABILITY_WORD})`;

/** `2d6 drop 10 feet` drops no dice. */
const NO_NOUN = '(?! *(?!plus|minus|times)[\\p{L}\\d])';
const SELECTION = new RegExp(
  `(keep|drop)(?: +the)?(?= +(?:${COUNT}|${END})\\b)(?: +(${COUNT}))?(?: +(${END}))?(?: +(${COUNT}))?(?: +dic?e)?\\b${NO_NOUN}`,
  'iuy',
);
const ADVANTAGE = /(?:with +)?(?:(dis(?:adv(?:antage)?)?)|adv(?:antage)?)(?![\p{L}.]|-\p{L})/iuy;
const OPERATORS: Record<string, Operator> = { plus: '+', minus: '-', times: '*', divided: '/' };
const SUM_WORD = new RegExp(`(plus|minus) *(?=${OPERAND})`, 'iy');
const PRODUCT_WORD = new RegExp(`(times|divided(?= +by))(?: +by)? *(?=${OPERAND})`, 'iy');

/** Reads `keep 3`, `drop the lowest` or `keep best two`. */
export function readSelectionWords(cursor: Cursor): Pool['select'] {
  const [, verb, before, end, after] = cursor.takeMatch(SELECTION) ?? [];
  if (!verb) return undefined;
  const keep = verb.toLowerCase() === 'keep';
  const count = (before ?? after ?? '1').toLowerCase();
  return {
    keep,
    highest: end ? new RegExp(HIGH, 'i').test(end) : keep,
    count: NUMBERS.indexOf(count) + 1 || Number(count),
  };
}

/** Reads `adv` or `with disadvantage`. */
export function readAdvantage(cursor: Cursor): Pool['select'] {
  const match = cursor.takeMatch(ADVANTAGE);
  return match && { keep: true, highest: !match[1], count: 1 };
}

/** Reads `plus` or `minus` for a sum, and `times` or `divided by` for a product. */
export function readOperatorWord(cursor: Cursor, step: 'sum' | 'product'): Operator | undefined {
  const word = cursor.spaced && cursor.takeMatch(step === 'sum' ? SUM_WORD : PRODUCT_WORD)?.[1];
  return word ? OPERATORS[word.toLowerCase()] : undefined;
}

/** Some words are an order only when they are all of the label: `d6 exploding`, but `d6 exploding barrels`. */
const alone = (words: string): string => `^\\W*(?:${words})(?: +(?:damage|dice|it))?\\W*$`;

const ORDERS = [
  [`\\b(?:dis)?adv(?:antage)?\\b|${alone('dis')}`, '2d20kh+5 for advantage, or 2d20kl+5 for disadvantage'],
  [
    `\\b(?:keep|drop|take|discard|ignore|remove|pick)(?:p?ing)? +(?:the +)?(?:${COUNT} +)?(?:(?:high|low)e(?:st|r)|best|worst)\\b|\\b(?:keep|drop) +\\d|\\b${END} +(?:of +)?${COUNT}\\b|${alone(`${END}|twice`)}`,
    '4d6kh3 to keep the highest, or 4d6dl1 to drop the lowest',
  ],
  ['\\bre-?roll', '2d6r1 to re-roll ones, or 2d6ro1 to do it once'],
  [`\\bexplod\\w+ +(?:on\\b|\\d|sixes)|${alone('explod\\w+|compound\\w*')}`, '2d6! to explode dice'],
  [
    `\\b(?:plus|minus|times|add|subtract|(?:divided?|multipl\\w+) +by) *(?:${OPERAND}|${COUNT}\\b)|\\+ *${ABILITY_WORD}|${alone('half|halved?|doubled?|tripled?')}`,
    'arithmetic before the label, as in 2d6+1, 2d6x2 or 2d6/2',
  ],
  ['\\b(?:min|max)(?:imum)? +(?:of +)?\\d', 'max(d6-2,1) for at least 1, or min(2d6,10) for at most 10'],
].map(([words, advice]) => ({ pattern: new RegExp(words as string, 'i'), advice }));

/** Refuses a label that starts at the cursor, if it has words that would change the roll. */
export function refuseOrders(cursor: Cursor, label: string): void {
  for (const { pattern, advice } of ORDERS) {
    const at = label.search(pattern);
    if (at >= 0) cursor.fail(`Write ${advice}. If this is only a label, start it with #.`, cursor.at + at);
  }
}
