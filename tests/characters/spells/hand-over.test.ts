import { expect, test } from 'vitest';
import { makeMove } from '../../../src/characters/moves/rules/roll';
import { takeRollEffect } from '../../../src/characters/moves/rules/roll-effects';
import { muster } from '../../../src/characters/muster/rules/muster';
import { Character, CharacterClass } from '../../../src/characters/party/records';
import { spellsInForce } from '../../../src/characters/spells/rules/active';
import { getCaster } from '../../../src/characters/spells/rules/casters';
import { castingMove } from '../../../src/characters/spells/rules/casting';
import { chooseSpell } from '../../../src/characters/spells/rules/choices';
import { preparedSpells, prepareSpells } from '../../../src/characters/spells/rules/prepare';
import { findSpell } from '../../../src/content/dungeon-world/spells/spells';
import { edit } from '../../../src/engine/action';
import { withinPlayersRights } from '../../../src/engine/players-rights';
import { Device } from '../../support/device';
import { add } from './test-caster';

test('what a player chooses, prepares, casts and forgets on a tablet reaches the GM', () => {
  const gm = Device.started('phone');
  gm.act(muster, { players: ['Ann'], each: 1 });
  const [{ id }] = gm.all(Character);
  gm.act(edit(Character, id, { level: 1 }, 'Edited'));
  add(gm, CharacterClass, { character: id, playbook: 'wizard', alignment: 'Good', creed: '' });
  const ann = Device.started('tablet');
  ann.take(gm.handOver('Ann'));

  const play = (action, input) => ann.act(withinPlayersRights(action), input);
  const [ref, spell] = [{ id, class: 'wizard' }, 'dw/wizard-spell-telepathy'];
  play(chooseSpell, { id, move: 'dw/wizard-spellbook', spell });
  play(prepareSpells, { ...ref, spells: [spell] });
  const move = castingMove(getCaster(ann, ref), findSpell(spell));
  let roll = play(makeMove, { id, move, modifiers: [{ name: 'Test', band: 'partial' }] }).detail;
  for (const [key, label] of [
    ['start-spell', 'Maintain Telepathy'],
    ['price-spell', 'Forget the spell'],
  ])
    roll = play(takeRollEffect, { roll, move, choice: { key, label } }).detail;

  gm.take(ann.handIn());
  expect(preparedSpells(gm, getCaster(gm, ref)).at(-1)).toMatchObject({ spell: { id: spell }, lost: true });
  expect(spellsInForce(gm, id)).toMatchObject([{ spell: { id: spell } }]);
});
