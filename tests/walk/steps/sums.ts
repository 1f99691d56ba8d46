import { moves } from '../../../src/content/dungeon-world/advanced-moves/moves';
import { allMoves } from '../../../src/content/moves';
import type { Steps, Walker } from '../walker';

const byId = (id: string) => allMoves.find((move) => move.id === id);
const claim = (w: Walker, move: string) => {
  const id = w.id('character', ({ hp }) => hp);
  w.play('moves/claimMove', { id, move: moves.find((one) => one.id === move) });
  return id;
};

function rolledWithForward(w: Walker) {
  const id = claim(w, 'dw/cleric-reaper');
  return w.play('moves/makeMove', { id, ability: 'str' }).detail;
}

export const steps: Steps = {
  moves: {
    applyDamage: (w) => ({
      id: w.id(w.any(['character', 'follower', 'foe'])),
      cause: w.name(),
      damage: w.int(0, 9),
      piercing: w.int(0, 2),
    }),
    switchModifier: (w) => ({
      id: w.id('character'),
      name: w.any(['Entered by hand', 'Underdog']),
      on: w.yes(),
    }),
    endBonus(w) {
      claim(w, 'dw/druid-doppelgangers-dance');
      claim(w, 'dw/paladin-ever-onward');
      return w.id('bonus');
    },
    spendMoveHold(w) {
      const id = claim(w, 'dw/druid-balance');
      w.play('moves/claimMove', { id, move: byId('dw/druid-balance') });
      return { id, move: byId('dw/druid-balance'), target: id };
    },
    switchBonus: (w) => ({ roll: rolledWithForward(w), at: 0 }),
    switchDamageBonus(w) {
      const roll = rolledWithForward(w);
      const { detail } = w.play('moves/rollDamage', { id: roll.character });
      return { roll: { ...roll, damage: { ...detail, bonuses: [{ name: 'Sword', by: 1 }] } }, at: 0 };
    },
  },
};
