import { OPEN_OUTFIT } from '../../../src/characters/classes/rules/outfit';
import { askedFields, chooserOf } from '../../../src/characters/classes/rules/picks';
import { CLASSES } from '../../../src/content/dungeon-world/classes/classes';
import type { Steps, Walker } from '../walker';

const plan = (w: Walker, playbook: string) => ({
  ...OPEN_OUTFIT,
  playbook,
  player: w.isPlayer ? 'Ann' : w.any(['Ann', '']),
});

function ofClass(w: Walker, playbook: string) {
  if (!w.maybe(() => w.one('career', (career) => career.playbook === playbook)))
    w.play('classes/createCharacter', plan(w, playbook));
  return w.one('career', (career) => career.playbook === playbook).character;
}

export const steps: Steps = {
  classes: {
    createCharacter: (w) => plan(w, w.any(CLASSES).id),
    outfitCharacter(w) {
      const id = w.id('character', ({ level, death }) => level === 0 && death === undefined);
      const playbook = w.any(CLASSES);
      w.play('advancement/graduate', {
        id,
        playbook,
        alignment: Object.keys(playbook.alignments)[0],
        raise: 'cha',
        waive: true,
      });
      return { ...OPEN_OUTFIT, id, skipGear: w.any([true, false]) };
    },
    makeClassChoice(w) {
      const id = ofClass(w, w.any(['fighter', 'paladin', 'ranger']));
      const field = w.any(askedFields(chooserOf(w.records, id)));
      return { id, choice: field.id, picked: [field.options ? w.any(field.options) : w.text()] };
    },
    rollOpenChoices: (w) => w.one('career').character,
    endQuest: (w) => ofClass(w, 'paladin'),
    brewPoison(w) {
      const id = ofClass(w, 'thief');
      w.play('classes/makeClassChoice', { id, choice: 'poison', picked: ['Bloodweed'] });
      return { id, poison: 'Bloodweed' };
    },
  },
  bonds: {
    writeBond: (w) => ({ id: w.id('character'), partner: w.name(), text: w.text() }),
    removeBond: (w) => w.id('bond'),
  },
};
