// Taps edit the notation as text, so that whatever was typed by hand stays as it was typed.

const MODIFIER = /\s*([+\-−])\s*(\d+)\s*$/;

function split(notation: string): [dice: string, modifier: number] {
  const [whole = '', sign, digits = '0'] = MODIFIER.exec(notation) ?? [];
  return [
    notation.slice(0, notation.length - whole.length).trim(),
    sign === '+' ? Number(digits) : -Number(digits),
  ];
}

function join(dice: string, modifier: number): string {
  return `${dice}${modifier > 0 ? '+' : ''}${modifier || ''}`;
}

/** "2d6+1" and a d6 make "3d6+1"; with a d8 they make "2d6+1d8+1". */
export function withDie(notation: string, sides: number): string {
  const [dice, modifier] = split(notation);
  const pool = new RegExp(`(^|\\+\\s*)(\\d*)d${sides}(?=\\s*([+\\-−]|$))`, 'i');
  if (pool.test(dice))
    return join(
      dice.replace(pool, (_, lead, count) => `${lead}${Number(count || 1) + 1}d${sides}`),
      modifier,
    );
  return join(`${dice && `${dice}+`}1d${sides}`, modifier);
}

export function withModifier(notation: string, by: number): string {
  const [dice, modifier] = split(notation);
  return join(dice, modifier + by);
}
