import { CharacterClass } from '../../../src/characters/party/records';
import { castersOf } from '../../../src/characters/spells/rules/casters';
import { owedChoices } from '../../../src/characters/spells/rules/choices';
import { preparableSpells } from '../../../src/characters/spells/rules/prepare';
import { SPELLS } from '../../../src/content/dungeon-world/spells/spells';
import type { Steps, Walker } from '../walker';

/** A walk seldom brings a caster far enough by itself, so this may give a graduate the class. */
function caster(w: Walker, playbook = w.any(['wizard', 'cleric'])) {
  const career = w.one(CharacterClass.name);
  if (w.yes()) w.play('engine/edit', [CharacterClass, career.id, { playbook }]);
  return w.any(castersOf(w.records, career.character));
}

function inForce(w: Walker, fits) {
  const spell = w.any(SPELLS.filter(fits));
  const { id } = caster(w, spell.class);
  w.play('spells/startSpell', { id, spell });
  return w.all('active-spell', { character: id }).at(-1).id;
}

export const steps: Steps = {
  spells: {
    chooseSpell(w) {
      const { id } = caster(w);
      const { move, offered } = w.any(owedChoices(w.records, id));
      return { id, move, spell: w.any(offered).id };
    },
    unchooseSpell(w) {
      const { character, move, spell } = w.one('chosen-spell');
      return { id: character, move, spell };
    },
    prepareSpells(w) {
      const who = caster(w);
      return { ...who, spells: w.some(preparableSpells(w.records, who), 0.25).map(({ spell }) => spell.id) };
    },
    endSpell: (w) => inForce(w, ({ ongoing }) => ongoing),
    spendSpellHold: (w) => inForce(w, ({ hold }) => hold),
    rollLaterNumber: (w) => ({ id: inForce(w, ({ laterNumber }) => laterNumber), target: w.living().id }),
    divertSpell: (w) => ({
      id: inForce(w, (spell) => spell.ongoing && spell.class === 'wizard'),
      move: 'dw/wizard-spell-defense',
    }),
  },
};
