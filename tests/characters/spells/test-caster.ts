import { LearnedMove } from '../../../src/characters/compendium/records';
import { offersOf } from '../../../src/characters/moves/rules/effects';
import { bonusesFor, makeMove } from '../../../src/characters/moves/rules/roll';
import { effectSourceOf, takeRollEffect } from '../../../src/characters/moves/rules/roll-effects';
import { Character, CharacterClass } from '../../../src/characters/party/records';
import { getCaster } from '../../../src/characters/spells/rules/casters';
import { castingMove } from '../../../src/characters/spells/rules/casting';
import { chooseSpell } from '../../../src/characters/spells/rules/choices';
import { prepareSpells, readySpells } from '../../../src/characters/spells/rules/prepare';
import { SPELLS } from '../../../src/content/dungeon-world/spells/spells';
import { scriptedChance } from '../../../src/engine/chance';
import { TestParty } from '../party/test-party';

export const add = (store, kind, fields) =>
  store.act((draft) => ({ text: 'Added', id: draft.add(kind, fields).id })).id;

/** A caster with no ability bonus and 20 HP, beside Hilda at 1 of 30 HP. `moves` are their class's, taken at level 2. */
export function testCaster(playbook, { level = 1, race = 'human', moves = [], casts = playbook } = {}) {
  const party = new TestParty();
  const id = party.join('Avon', { level, race, hp: 20, maxHp: 20 });
  const friend = party.join('Hilda', { level: 1, hp: 1, maxHp: 30 });
  add(party, CharacterClass, { character: id, playbook, alignment: 'Good', creed: '' });
  for (const move of moves)
    add(party, LearnedMove, {
      character: id,
      move: `dw/${playbook}-${move}`,
      note: '',
      confirmed: [],
      level: 2,
    });
  const ref = { id, class: casts };
  const spell = (name) =>
    SPELLS.find((one) => one.name === name && one.class === casts) ?? SPELLS.find((one) => one.name === name);
  const moveFor = (name) => castingMove(getCaster(party, ref), spell(name));
  const result = (move, faces) => {
    let roll = party.act(makeMove, { id, move }, scriptedChance(faces)).detail;
    const offers = () => offersOf(party, effectSourceOf(party, { roll, move }));
    return {
      labels: () =>
        offers()
          .filter(({ taken }) => !taken)
          .map(({ label }) => label),
      take(label, dice = [], target = undefined) {
        const offer = offers().find((one) => one.label === label && !one.taken);
        const choice = { key: offer.key, label, target: target ?? offer.target };
        roll = party.act(takeRollEffect, { roll, move, choice }, scriptedChance(dice)).detail;
        return roll;
      },
    };
  };
  return {
    party,
    id,
    friend,
    ref,
    spell,
    result,
    hp: (who = id) => party.get(Character, who).hp,
    choose(move, ...names) {
      for (const name of names)
        party.act(chooseSpell, { id, move: `dw/${casts}-${move}`, spell: spell(name).id });
    },
    prepare: (...names) => party.act(prepareSpells, { ...ref, spells: names.map((name) => spell(name).id) }),
    ready: () => readySpells(party, getCaster(party, ref)).map((known) => known.spell.name),
    bonuses: () => bonusesFor(party, { id, move: moveFor('Light') }),
    cast: (name, faces = [5, 5]) => result(moveFor(name), faces),
  };
}
