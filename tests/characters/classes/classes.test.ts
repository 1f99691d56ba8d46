import { expect, test } from 'vitest';
import { graduate } from '../../../src/characters/advancement/rules/graduate';
import { endSession } from '../../../src/characters/advancement/rules/session';
import { Bond } from '../../../src/characters/bonds/records';
import { bondCounts, bondsOf, bondText, writeBond } from '../../../src/characters/bonds/rules/bonds';
import { endQuest, makeClassChoice } from '../../../src/characters/classes/rules/choose';
import { createCharacter } from '../../../src/characters/classes/rules/create';
import { awaitsOutfit, OPEN_OUTFIT, outfitCharacter } from '../../../src/characters/classes/rules/outfit';
import { askedFields, chooserOf, companionStats, isOpen } from '../../../src/characters/classes/rules/picks';
import { brewPoison } from '../../../src/characters/classes/rules/poisons';
import { bundleName } from '../../../src/characters/classes/rules/starting-gear';
import { LearnedMove } from '../../../src/characters/compendium/records';
import { bonusesFor } from '../../../src/characters/moves/rules/roll';
import { typedAddition } from '../../../src/characters/moves/rules/typed-addition';
import { renameCharacter } from '../../../src/characters/muster/rules/rename';
import { Character, Item } from '../../../src/characters/party/records';
import { addCharacter } from '../../../src/characters/party/rules/roster';
import { paginate, printedEntries } from '../../../src/characters/playbooks/rules/entries';
import { CLASS_BONDS } from '../../../src/content/dungeon-world/classes/bonds';
import { CHOICE_GROUPS } from '../../../src/content/dungeon-world/classes/choices';
import { CLASSES } from '../../../src/content/dungeon-world/classes/classes';
import { STARTING_GEAR } from '../../../src/content/dungeon-world/classes/starting-gear';
import { allMoves } from '../../../src/content/moves';
import { ABILITIES } from '../../../src/engine';
import { edit } from '../../../src/engine/action';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { Device } from '../../support/device';

const planFor = (playbook, more = {}) => ({ ...OPEN_OUTFIT, playbook, player: 'Ann', ...more });
const move = (id) => allMoves.find((one) => one.id === id);

function made(playbook, more = {}, game = new MemoryStore(), seed = 'classes') {
  const { id } = game.act(createCharacter, planFor(playbook, more), seededChance(seed));
  return {
    game,
    id,
    now: () => game.get(Character, id),
    gear: () => game.where(Item, 'owner', id),
    choose: (choice, ...picked) => game.act(makeClassChoice, { id, choice, picked }),
    learn: (learned) =>
      game.act((draft) => {
        draft.add(LearnedMove, { character: id, move: learned, note: '', confirmed: [] });
        return { text: 'Learned' };
      }, undefined),
  };
}

test('the book has 33 bonds, and every move and item that a class names exists', () => {
  expect(Object.values(CLASS_BONDS).map(({ length }) => length)).toEqual([6, 4, 4, 4, 4, 4, 4, 3]);
  const named = CHOICE_GROUPS.flatMap(({ moves, fields }) => [
    ...moves,
    ...fields.flatMap(({ needsMove = [], moreWith = [] }) => [...needsMove, ...moreWith]),
  ]);
  expect(named.filter((id) => !move(id))).toEqual([]);
  for (const { choices } of Object.values(STARTING_GEAR))
    for (const bundle of choices.flatMap(({ options }) => options)) expect(bundleName(bundle)).not.toBe('');
});

test.each(CLASSES)('a rolled $name is whole and legal', (playbook) => {
  for (let seed = 0; seed < 12; seed++) {
    const { game, id, now } = made(playbook.id, {}, new MemoryStore(), `${seed}`);
    expect(ABILITIES.map((one) => now()[one]).sort((a, b) => b - a)).toEqual([16, 15, 13, 12, 9, 8]);
    expect(now()).toMatchObject({ level: 1, xp: 0, hp: playbook.hp + now().con });
    expect(playbook.races).toContain(now().race);
    const chooser = chooserOf(game, id);
    expect(askedFields(chooser).filter((field) => isOpen(chooser, field))).toEqual([]);
    expect(awaitsOutfit(game, id)).toBe(false);
  }
});

test('a fighter has the gear chosen, and a signature weapon that follows its choices', () => {
  const picks = {
    'weapon-base': ['Axe'],
    'weapon-range': ['Close'],
    'weapon-look': ['Ancient'],
    'weapon-enhancements': ['Hooks and spikes', 'Serrated edges'],
  };
  const { game, now, gear, choose, learn } = made('fighter', {
    picks,
    gear: { Defenses: [1], Supplies: [2, 3] },
  });
  expect(now()).toMatchObject({ maxHp: 25, load: 14, damage: 10, coins: 22 });
  expect(gear().map(({ name }) => name)).toEqual([
    'Dungeon Rations',
    'Scale Armor',
    'Antitoxin',
    'Poultices and Herbs',
    'Ancient Axe',
  ]);
  expect(gear()[0]).toMatchObject({ quantity: 2, uses: 10 });
  expect(gear().at(-1)).toMatchObject({ weight: 3, tags: ['close', '+2 damage', 'signature'] });
  const three = ['weapon-enhancements', 'Sharp', 'Huge', 'Well-crafted'];
  expect(() => choose(...three)).toThrow('at most 2');
  learn('dw/fighter-improved-weapon');
  game.act(edit(Item, gear().at(-1).id, { name: 'Biter' }, ''), undefined);
  choose(...three);
  expect(gear()).toHaveLength(5);
  expect(gear().at(-1)).toMatchObject({
    name: 'Biter',
    weight: 1,
    tags: ['close', '2 piercing', 'messy', 'forceful', 'signature'],
  });
});

test('a companion adds its cunning, and an Unnatural Ally has +2 ferocity and +1 instinct', () => {
  const { game, id, learn } = made('ranger', {
    picks: { 'companion-base': ['Ferocity +1, Cunning +2, 1 Armor, Instinct +1'] },
  });
  const attempt = { id, move: move('dw/ranger-hunt-and-track'), confirmed: ['Companion’s cunning'] };
  expect(bonusesFor(game, attempt)).toContainEqual(
    expect.objectContaining({ name: 'Companion’s cunning', by: 2 }),
  );
  learn('dw/ranger-unnatural-ally');
  expect(companionStats(chooserOf(game, id))).toEqual({ ferocity: 3, cunning: 2, armor: 1, instinct: 2 });
});

test('a thief starts with 3 uses of their poison, and brews only that', () => {
  const { game, id, gear } = made('thief', { picks: { poison: ['Bloodweed'] } });
  expect(gear().at(-1)).toMatchObject({ name: 'Bloodweed', uses: 3 });
  game.act(brewPoison, { id, poison: 'Bloodweed' });
  expect(gear().at(-1).uses).toBe(6);
  expect(() => game.act(brewPoison, { id, poison: 'Goldenroot' })).toThrow('cannot brew');
});

test('a quest’s freedom from hunger lasts as long as the quest', () => {
  const { game, id, now, choose } = made('paladin');
  choose('quest', 'Slay');
  choose('boons', 'No hunger, thirst or sleep');
  expect(now().rationsADay).toBe(0);
  game.act(endQuest, id);
  expect(now().rationsADay).toBe(1);
});

test('a graduate is outfitted once, and their villager’s bond counts beside new ones', () => {
  const { game, id: hob } = made('fighter', { name: 'Hob' });
  const scores = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
  const { id } = game.act(addCharacter, { name: 'Olo', player: '', occupation: 'Cook', ...scores });
  const olo = () => game.get(Character, id);
  game.act(edit(Character, id, { bond: 'I owe Hob’s mother a pig' }, ''), undefined);
  game.act(graduate, { id, playbook: CLASSES[0], alignment: 'Good', raise: 'cha', waive: true });
  expect(awaitsOutfit(game, id)).toBe(true);
  const outfit = () =>
    game.act(outfitCharacter, { ...OPEN_OUTFIT, id, bonds: { 2: 'Hob' } }, seededChance('olo'));
  outfit();
  expect(outfit).toThrow('no starting gear left');
  game.act(renameCharacter, { id: hob, name: 'Ajax' });
  const aid = { id, move: move('dw/aid-or-interfere'), confirmed: ['Bonds with Ajax'] };
  expect(bonusesFor(game, aid)).toContainEqual(expect.objectContaining({ name: 'Bonds with Ajax', by: 2 }));
  expect(typedAddition(game, aid)).toBeUndefined();
  expect(typedAddition(game, { move: aid.move })).toBe('Bonds');

  const resolved = { [id]: game.where(Bond, 'character', id)[0].id };
  const answers = {
    yes: [],
    aligned: [],
    bonds: { [id]: 'We are even' },
    resolved,
    partners: { [id]: 'Ajax' },
  };
  game.act(endSession, { party: olo().party, ...answers });
  expect(olo().xp).toBe(1);
  expect(bondsOf(game, olo()).map(bondText)).toEqual(['I owe Ajax’s mother a pig', 'Ajax: We are even']);
  expect(bondCounts(game, olo()).get('Ajax')).toBe(2);
});

test('a character goes whole to a tablet, and comes back with what was chosen and made there', () => {
  const [phone, tablet] = [Device.started('phone'), Device.started('Ann')];
  const { id, gear } = made('fighter', { bonds: { 1: 'Lux' } }, phone);
  const whole = (device, who) => printedEntries(device, device.get(Character, who));
  tablet.take(phone.handOver('Ann'));
  expect(whole(tablet, id)).toEqual(whole(phone, id));
  tablet.act(makeClassChoice, { id, choice: 'weapon-enhancements', picked: ['Sharp', 'Huge'] });
  tablet.act(writeBond, { id, partner: 'Rook', text: 'I trust ___' });
  const ranger = made('ranger', {}, tablet).id;
  phone.take(tablet.handIn());
  for (const who of [id, ranger]) expect(whole(phone, who)).toEqual(whole(tablet, who));
  expect(gear().at(-1).tags).toContain('2 piercing');
  expect(whole(phone, id).map(({ text }) => text)).toContain('I trust Rook');
});

test('a long character runs on to more pages, and loses nothing', () => {
  const entries = Array.from({ length: 60 }, (_, at) => ({
    heading: 'Moves',
    name: `${at}`,
    text: 'word '.repeat(60),
  }));
  expect(paginate(entries).length).toBeGreaterThan(2);
  expect(paginate(entries).flat()).toEqual(entries);
});
