import { availableMoves, compendiumMovesOf } from '../../../src/characters/compendium/rules/learn';
import { offersOf } from '../../../src/characters/moves/rules/effects';
import { effectSourceOf } from '../../../src/characters/moves/rules/roll-effects';
import { fieldResult, VILLAGER_FIELDS } from '../../../src/characters/muster/rules/fields';
import { CLASSES, OWN_CLASS } from '../../../src/content/dungeon-world/classes/classes';
import { END_OF_SESSION_QUESTIONS } from '../../../src/content/dungeon-world/moves/session';
import { allMoves } from '../../../src/content/moves';
import { COMPENDIUM_CLASSES as COMPENDIUM } from '../../../src/content/perilous-wilds/compendium/moves';
import { ABILITIES } from '../../../src/engine/moves';
import { outlineOf } from '../../../src/engine/tables/outline';
import type { Steps, Walker } from '../walker';

const ROLLED_MOVES = allMoves.filter(({ roll }) => roll);
const player = (w: Walker) => (w.isPlayer ? 'Ann' : w.any(['Ann', 'Ann', 'Bo', 'Player 1', '']));
const anyone = (w: Walker) => w.id('character');
const dead = (w: Walker) => w.id('character', ({ death }) => death !== undefined);
const carrier = (w: Walker) => w.maybe(() => w.id('follower')) ?? anyone(w);
const mustered = (w: Walker) => w.one('villager-origin');
const setAside = (w: Walker, dice) => w.any(dice.flatMap(({ dropped }, at) => (dropped ? [at] : [])));

/** A character whose next roll has a boon on it. */
function blessed(w: Walker) {
  const { id, player } = w.living();
  w.play('engine/editSingleton', [w.kind('campaign'), { boons: true }]);
  w.play('moves/grantBoon', player);
  w.play('moves/stakeBoons', { player, by: 1 });
  return id;
}

export const steps: Steps = {
  muster: {
    drawReplacement: player,
    muster: (w) => ({ players: [player(w), player(w)], each: w.int(1, 2) }),
    renameCharacter: (w) => ({ id: anyone(w), name: w.name() }),
    rerollVillager: (w) => mustered(w).character,
    dismissVillager: (w) => mustered(w).character,
    nameDeviceOwner: (w) => w.need(w.isPlayer ? 'Ann' : undefined),
    setPlayers: (w) => w.int(1, 6),
    namePlayer: (w) => ({ seat: w.int(0, 3), name: w.text() }),
    reviseVillager(w) {
      const origin = mustered(w);
      const character = w.one('character', { id: origin.character });
      const field = w.any(VILLAGER_FIELDS.filter((one) => one !== 'luc' || character.luc));
      const { result, path } = w.any(outlineOf(fieldResult(character, origin, field)));
      return { id: character.id, field, path, revision: w.revision(result) };
    },
    nameInBond(w) {
      const { character: id, named } = mustered(w);
      return { id, blank: w.any([...named.keys()]), who: w.living().id };
    },
  },
  party: {
    createParty: (w) => w.name(),
    switchParty: (w) => w.id('party'),
    disbandParty: (w) => w.id('party'),
    addCharacter: (w) => ({
      ...Object.fromEntries(ABILITIES.map((ability) => [ability, w.int(1, 18)])),
      name: w.name(),
      player: player(w),
      occupation: w.text(),
    }),
    moveCharacter: (w) => ({ id: anyone(w), party: w.id('party') }),
    removeCharacter: anyone,
    addDependant: (w) => ({ name: w.name(), rationsADay: w.int(0, 3) }),
    removeDependant: (w) => w.id('mouth'),
    // Some are left dying or down, for the other actions to meet.
    changeHp: (w) =>
      w.yes(0.3)
        ? { id: w.id(w.any(['character', 'follower', 'foe']), ({ level }) => level !== 0), by: -99 }
        : { id: anyone(w), by: w.int(-4, 4) },
    setMaxHp: (w) => ({ id: anyone(w), maxHp: w.int(1, 20) }),
    setLevel: (w) => ({ id: anyone(w), level: w.int(0, 3) }),
    setScore: (w) => ({ id: anyone(w), ability: w.any([...ABILITIES, 'luc']), score: w.int(1, 18) }),
    setDebility: (w) => ({ id: anyone(w), ability: w.any([...ABILITIES, 'luc']), on: w.yes(0.7) }),
    setCurrentLuck: (w) => ({ id: anyone(w), luck: w.int(0, 18) }),
    killCharacter: (w) => ({ id: anyone(w), cause: w.text() }),
    bury: dead,
    revive: dead,
    pickVictim: (w) => w.party,
    eat: (w) => ({
      party: w.party,
      without: w.some(w.all('character')).map(({ id }) => id),
      provision: w.yes(),
    }),
    giveItem(w) {
      const id = w.id('item');
      if (w.yes())
        w.play('party/changeItem', { id, quantity: w.int(1, 4), unit: 'rations', uses: w.int(1, 9) });
      const to = w.maybe(() => w.id('mouth', { mount: true })) ?? carrier(w);
      return { id, to, quantity: w.maybe(() => w.int(1, 3)) };
    },
    giveCoins(w) {
      const id = anyone(w);
      w.play('engine/edit', [w.kind('character'), id, { coins: w.int(0, 9) }]);
      return { id, to: carrier(w), coins: w.int(1, 3) };
    },
    lootBody: (w) => ({ id: dead(w), to: w.maybe(() => w.id('follower')) ?? w.living().id }),
    addItem: (w) => ({ owner: carrier(w), name: w.name() }),
    changeItem: (w) => ({
      id: w.id('item'),
      ...w.any([
        { quantity: w.int(0, 5), plural: w.name() },
        { unit: w.any(['uses', 'rations', 'ammo']), uses: w.int(0, 5) },
        { tags: ['close', '+1 damage'], weight: w.int(0, 30) / 10, weighedEach: w.yes() },
      ]),
    }),
    dropItem: (w) => w.id('item'),
    drawStroke: (w) => ({ id: anyone(w), points: [1, 2, 3].map(() => [w.int(-9, 300), w.int(-9, 300)]) }),
    wipePortrait: (w) => w.one('portrait').character,
  },
  moves: {
    rollNotationFor: (w) => ({ id: w.id('character'), notation: w.any(['2d6+STR', 'd8+dex aim']) }),
    makeMove: (w) =>
      w.yes(0.2)
        ? { id: anyone(w), ability: w.any(ABILITIES) }
        : { id: w.yes(0.9) ? carrier(w) : undefined, move: w.any(ROLLED_MOVES) },
    takeRollEffect(w) {
      const roll = w.play('moves/makeMove').detail;
      const move = w.maybe(() => ROLLED_MOVES.find(({ id }) => id === roll.move));
      const { key, label, target } = w.any(offersOf(w.records, effectSourceOf(w.records, { roll, move })));
      return { roll, move, choice: { key, label, target } };
    },
    addKnowYourStuff: (w) => w.play('moves/makeMove', { id: anyone(w), ability: 'int' }).detail,
    keepDie(w) {
      const roll = w.play('moves/makeMove', { id: blessed(w), ability: 'str' }).detail;
      return { roll, at: setAside(w, roll.dice) };
    },
    keepDamageDie(w) {
      const roll = w.play('moves/makeMove').detail;
      const damage = w.play('moves/rollDamage', { id: blessed(w) }).detail;
      return { roll: { ...roll, damage }, at: setAside(w, damage.dice) };
    },
    rollDamage: (w) => ({ id: carrier(w), weapon: w.maybe(() => w.id('item')) }),
    spendAmmo(w) {
      const { id, owner } = w.one('item');
      w.play('party/changeItem', { id, unit: 'ammo', uses: 2 });
      return { id: owner, by: 1 };
    },
    claimMove: (w) => ({
      id: anyone(w),
      move: w.any(COMPENDIUM.flatMap(({ moves }) => moves).filter(({ gives }) => gives)),
    }),
    spendHold: (w) => w.id('character', ({ hold }) => hold),
    setLuckRule: (w) => w.yes(),
    grantBoon: player,
    stakeBoons: (w) => ({ player: w.one('boons').player, by: w.any([1, 1, -1]) }),
    changeBanes: (w) => w.any([1, 1, -1]),
  },
  advancement: {
    graduate(w) {
      const playbook = w.any([...CLASSES, OWN_CLASS]);
      const id = w.id('character', { level: 0 });
      return {
        id,
        playbook,
        alignment: w.key(playbook.alignments),
        raise: w.any(ABILITIES),
        waive: w.yes(0.9),
      };
    },
    levelUp: (w) => ({
      id: w.one('career').character,
      raise: w.any(ABILITIES),
      waive: w.yes(0.9),
      move: w.text(),
    }),
    surviveLastBreath(w) {
      const id = w.one('career').character;
      w.play('party/changeHp', { id, by: -99 });
      return id;
    },
    addFurtherMove: (w) => ({ id: anyone(w), name: w.name() }),
    removeFurtherMove: (w) => w.id('further-move'),
    endSession: (w) => ({
      party: w.party,
      yes: w.some(Object.keys(END_OF_SESSION_QUESTIONS)),
      bonds: { [anyone(w)]: w.text() },
      aligned: [anyone(w)],
    }),
  },
  compendium: {
    learnMove(w) {
      const id = anyone(w);
      const started = COMPENDIUM.filter(({ moves }) =>
        compendiumMovesOf(w.records, id).some(({ move }) => move === moves[0]),
      );
      return {
        id,
        move: w.any(availableMoves(w.records, id, w.maybe(() => w.any(started)) ?? w.any(COMPENDIUM))).id,
      };
    },
    unlearnMove: (w) => w.id('compendium-move'),
    confirmCondition(w) {
      const { learned, move } = w.any(compendiumMovesOf(w.records, w.one('compendium-move').character));
      return { id: learned.id, name: move.modifiers?.[0]?.name ?? move.name, on: w.yes(0.8) };
    },
    giveOrders: (w) => ({ who: carrier(w), lasting: w.yes() }),
    endOrders: (w) => w.id('orders'),
  },
};
