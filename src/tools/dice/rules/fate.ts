import { cite } from '../../../content/books';
import { type Action, rollDice } from '../../../engine';
import type { ShownRoll } from './tray';

/** The book gives no bands, so the GM reads the face. */
export const rollDieOfFate: Action = (_draft, _input, chance) => {
  const roll = rollDice('1d6', chance, 'Die of Fate');
  const detail: ShownRoll = {
    ...roll,
    verdict: 'Higher favours the asker',
    label: `Die of Fate · ${cite({ book: 'wilds', page: 63 })}`,
    source: { type: 'fate' },
  };
  return { text: `Die of Fate: ${roll.total}`, topic: 'roll', detail };
};
