// Taps edit the notation as text, so that whatever was typed by hand stays as it was typed.

import { appendModifier, NotationError } from '../../../engine';
import { parseForAnyone } from './abilities';

/** A number added last. A sign after ×, / or a comparison belongs to its number instead. */
const MODIFIER = /(?<![x×*/÷<>=≤≥+\-−–—]\s*)([+\-−–—])\s*(\d+)$/i;
const UNFINISHED = /[\s+\-−–—×*/÷]+$/;

interface Parts {
  dice: string;
  modifier: number;
  /** As typed, with the space before it. */
  label: string;
}

function splitLabel(text: string): [sum: string, label: string] | undefined {
  try {
    const sum = parseForAnyone(text).text;
    return [sum, text.slice(text.indexOf(sum) + sum.length)];
  } catch (error) {
    if (error instanceof NotationError) return undefined;
    throw error;
  }
}

function split(notation: string): Parts {
  const whole = notation.trim();
  const text = splitLabel(whole) ? whole : whole.replace(UNFINISHED, '');
  // A label can be typed before any die is tapped.
  const onlyLabel = splitLabel(`d6 ${text}`)?.[0] === 'd6';
  const [sum, label] = splitLabel(text) ?? (onlyLabel ? ['', text && ` ${text}`] : [text, '']);
  const [added = '', sign, digits = '0'] = MODIFIER.exec(sum) ?? [];
  const dice = sum.slice(0, sum.length - added.length).trim();
  return { dice, modifier: sign === '+' ? Number(digits) : -Number(digits), label };
}

function join({ dice, modifier, label }: Parts): string {
  return appendModifier(dice, modifier) + label;
}

function isInBrackets(before: string): boolean {
  return before.split(/[([{]/).length > before.split(/[)\]}]/).length;
}

/** "2d6+1" and a d6 make "3d6+1"; with a d8 they make "2d6+1d8+1". Only plain, added dice grow. */
export function withDie(notation: string, sides: number): string {
  const parts = split(notation);
  const { dice } = parts;
  const size = sides === 100 ? '(?:100|%)' : sides;
  const plain = new RegExp(
    `(?<=^|[\\d)\\]%f!hlkro]\\s*\\+\\s*)(\\d*)\\s*d\\s*${size}(?=\\s*([+\\-−–—]|$))`,
    'gi',
  );
  const pool = [...dice.matchAll(plain)].find(({ index }) => !isInBrackets(dice.slice(0, index)));
  if (!pool) return join({ ...parts, dice: `${dice && `${dice}+`}1d${sides}` });
  const grown = pool[0].replace(/(?:(\d+)\s*)?d/i, (_, count) => `${Number(count || 1) + 1}d`);
  return join({
    ...parts,
    dice: dice.slice(0, pool.index) + grown + dice.slice(pool.index + pool[0].length),
  });
}

export function withModifier(notation: string, by: number): string {
  const parts = split(notation);
  return join({ ...parts, modifier: parts.modifier + by });
}
