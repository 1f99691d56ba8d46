/** Such as "d6", "2d6+1", "1d8 + 1d4" and "b[2d10]+2", but no part of a longer word or number. */
const POOL = String.raw`(?:[bw]\[[1-9]d[1-9]\d?\]|(?:[1-9]\d?)?d[1-9]\d{0,2})`;
const DICE = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(${POOL}(?:(?:[+-]| \+ )(?:${POOL}|\d{1,3}))*)(?![\p{L}\p{N}])`,
  'u',
);

/** A text cut at its dice, which are at the odd places. */
export function splitAtDice(text: string): string[] {
  return text.split(DICE);
}
