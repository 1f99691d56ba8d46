import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addFurtherMove } from '../../../src/characters/advancement/rules/advance';
import { levelUp } from '../../../src/characters/advancement/rules/level-up';
import {
  advancedMovesOnOffer,
  multiclassOffers,
} from '../../../src/characters/advancement/rules/move-offers';
import { LearnedMove } from '../../../src/characters/compendium/records';
import {
  characterMoves,
  findAdvancedMove,
  hasMove,
  levelIn,
} from '../../../src/characters/compendium/rules/character-moves';
import { unlearnMove } from '../../../src/characters/compendium/rules/learn';
import { armorOf } from '../../../src/characters/moves/rules/armor';
import { Character } from '../../../src/characters/party/records';
import { moves } from '../../../src/content/dungeon-world/advanced-moves/moves';
import { MOVES_TAKEN_TOGETHER } from '../../../src/content/dungeon-world/advanced-moves/multiclass';
import { allMoves } from '../../../src/content/moves';
import { ABILITIES } from '../../../src/engine';
import { adventurer } from './adventurer';

const COUNTS = {
  bard: [10, 10],
  cleric: [11, 10],
  druid: [10, 9],
  fighter: [10, 9],
  paladin: [10, 10],
  ranger: [11, 9],
  thief: [9, 9],
  wizard: [10, 10],
};

function career(playbook) {
  const { band, id } = adventurer(playbook);
  const level = () => band.get(Character, id).level;
  return {
    band,
    id,
    offers: () => advancedMovesOnOffer(band, id, level() + 1),
    others: (move) => multiclassOffers(band, id, level() + 1, findAdvancedMove(move)),
    rise: (move = '', other = undefined) =>
      band.act(levelUp, { id, move, other, raise: ABILITIES[level() % 6], waive: true }),
  };
}
const names = (list) => list.map((one) => (one.move ?? one).name);

test('the book has 157 advanced moves', () => {
  expect(moves).toHaveLength(157);
  for (const [playbook, counts] of Object.entries(COUNTS))
    expect(
      [2, 6].map(
        (level) => moves.filter((move) => move.playbook === playbook && move.level === level).length,
      ),
    ).toEqual(counts);
});

test('ids are plain and distinct, and every move that one names exists', () => {
  const ids = allMoves.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(moves.filter(({ id }) => !/^dw\/[a-z-]+$/.test(id))).toEqual([]);
  const named = moves.flatMap(({ requires, replaces, grants = [], modifiers = [] }) => [
    requires ?? [],
    replaces ?? [],
    grants,
    ...modifiers.flatMap((one) => [one.moves ?? [], one.exceptMoves ?? []]),
  ]);
  expect([...named, Object.entries(MOVES_TAKEN_TOGETHER)].flat(3).filter((id) => !ids.includes(id))).toEqual(
    [],
  );
});

test('Steel Hide needs level 6 and Iron Hide, which it replaces', () => {
  const { band, id, offers, rise } = career('fighter');
  expect(names(offers())).not.toContain('Multiclass Initiate');
  rise('dw/fighter-iron-hide');
  expect(armorOf(band, id)).toBe(1);
  expect(() => rise('dw/fighter-steel-hide')).toThrow('cannot take Steel Hide at level 3');
  for (let level = 3; level <= 5; level++) rise();
  expect(names(offers())).not.toContain('Bloodthirsty');
  rise('dw/fighter-steel-hide');
  expect([armorOf(band, id), hasMove(band, id, 'dw/fighter-iron-hide')]).toEqual([2, false]);
  expect(names(offers())).not.toContain('Iron Hide');
});

test('Half-Elven is only a first advancement, and gives both race moves', () => {
  const [first, later] = [career('ranger'), career('ranger')];
  first.rise('dw/ranger-half-elven');
  expect(names(characterMoves(first.band, first.id))).toEqual(
    expect.arrayContaining(['Elf Ranger', 'Human Ranger']),
  );
  later.rise();
  expect(names(later.offers())).not.toContain('Half-Elven');
});

test('a multiclass move is chosen a level lower, and its class’s levels count from then', () => {
  const { band, id, others, rise } = career('bard');
  const dabbler = 'dw/bard-multiclass-dabbler';
  expect(names(others(dabbler))).not.toContain('Merciless');
  expect(names(others(dabbler))).not.toContain('Spellbook');
  rise();
  expect(names(others(dabbler))).toContain('Merciless');
  expect(() => rise(dabbler)).toThrow('Pick the move');
  rise(dabbler, 'dw/wizard-cast-a-spell');
  expect(names(characterMoves(band, id))).toEqual(
    expect.arrayContaining(['Spellbook', 'Prepare Spells', 'Cast a Spell']),
  );
  rise();
  expect(['bard', 'wizard', 'cleric'].map((playbook) => levelIn(band, id, playbook))).toEqual([4, 2, 0]);
  band.act(unlearnMove, band.all(LearnedMove)[0].id);
  expect(band.all(LearnedMove)).toEqual([]);
});

test('Divine Favor makes a level 1 cleric of a paladin', () => {
  const { band, id, rise } = career('paladin');
  rise();
  rise('dw/paladin-divine-favor');
  expect([hasMove(band, id, 'dw/cleric-commune'), levelIn(band, id, 'cleric')]).toEqual([true, 1]);
});

test('a further move with the name of a move of the class is that move', () => {
  const { band, id, offers } = career('fighter');
  for (const name of ['iron hide', 'Barkskin']) band.act(addFurtherMove, { id, name });
  expect(armorOf(band, id)).toBe(1);
  expect(names(offers())).not.toContain('Iron Hide');
});

test.each(Object.keys(COUNTS))('a %s goes from 1 to 10 and meets no illegal or empty offer', (playbook) => {
  const picks = fc.array(fc.tuple(fc.nat(999), fc.nat(999)), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(picks, (choices) => {
      const { band, id, offers, others, rise } = career(playbook);
      const [ever, lost] = [new Set(), new Set()];
      const isLegal = (move, level) =>
        !ever.has(move.id) &&
        (move.level ?? 1) <= level &&
        [move.requires, move.replaces].every((one) => !one || (ever.has(one) && !lost.has(one)));
      choices.forEach(([pick, otherPick], index) => {
        const level = index + 2;
        const open = offers();
        expect(open.length).toBeGreaterThan(0);
        expect(open.filter((move) => move.playbook !== playbook || !isLegal(move, level))).toEqual([]);
        const move = open[pick % open.length];
        const brought = others(move.id);
        expect(brought.length > 0).toBe(move.multiclass !== undefined);
        const limit = move.name.startsWith('Multiclass') ? level - 1 : level;
        expect(brought.filter((one) => one.playbook === playbook || !isLegal(one.move, limit))).toEqual([]);
        const other = brought[otherPick % brought.length]?.move;
        rise(move.id, other?.id);
        for (const taken of other ? [move, other] : [move]) {
          ever.add(taken.id);
          if (taken.replaces) lost.add(taken.replaces);
        }
      });
      expect(band.get(Character, id).level).toBe(10);
      expect([...ever].filter((move) => hasMove(band, id, move) === lost.has(move))).toEqual([]);
    }),
    { seed: 1, numRuns: 25 },
  );
});
