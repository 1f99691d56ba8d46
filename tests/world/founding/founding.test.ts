import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Character } from '../../../src/characters/party/records';
import { addCharacter } from '../../../src/characters/party/rules/roster';
import { edit } from '../../../src/engine/action';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { builtInTables } from '../../../src/tools/tables/rules/registry';
import { HomeVillage, PlaceStory } from '../../../src/world/founding/records';
import {
  addStory,
  goToStep,
  guideOf,
  passTurn,
  storyPersonName,
  turnOf,
} from '../../../src/world/founding/rules/guide';
import { buildVillage, homeVillageOf, reviseVillage } from '../../../src/world/founding/rules/home-village';
import { rollWorld } from '../../../src/world/founding/rules/starting-world';
import { checklistOf } from '../../../src/world/founding/rules/village-checklist';
import { layOutVillage } from '../../../src/world/founding/rules/village-layout';
import { removePlace } from '../../../src/world/map/rules/remove';
import { Place, Way } from '../../../src/world/places/records';
import { addPlace } from '../../../src/world/places/rules/places';
import { linksBetween, shiftScale } from '../../../src/world/steadings/rules/steadings';

function table(chance = seededChance('table')) {
  const game = new MemoryStore(chance);
  for (const [name, player] of [
    ['Olo', 'Ann'],
    ['Hilda', 'Ben'],
  ])
    game.act(addCharacter, { name, player, occupation: '', str: 9, dex: 9, con: 9, int: 9, wis: 9, cha: 9 });
  return game;
}

test('a village takes its name, tag and problem from the dice, and can be revised', () => {
  const game = table(scriptedChance([100, 1, 5]));
  expect(game.act(buildVillage, { name: '', kingdom: true }).text).toBe(
    'Wyvernmere: Poor, Growing, no defenses, Resource, Safe, Lawless',
  );
  expect(game.act(reviseVillage, { feature: 0, problem: 3, answers: ['it fought to the end'] }).text).toMatch(
    /^Wyvernmere: Dirt, Shrinking, Militia, Resource\. Feature: None\. Problem: .+\. It fought to the end\? Yes$/,
  );
  game.act(reviseVillage, { problem: 1 });
  expect(game.one(HomeVillage).answers).toEqual([]);
});

test.each([
  [0, 2, 1],
  [-1, 1, 0],
])('shifted by %i, a village has %i roads and %i palisade', (by, roads, walls) => {
  const game = table(scriptedChance([1]));
  game.act(buildVillage, { name: 'Keld', kingdom: false });
  const { id, place } = homeVillageOf(game);
  for (const scale of ['prosperity', 'defenses']) game.act(shiftScale, { steading: id, scale, by });
  game.act(layOutVillage, place);
  expect(['road', 'wall'].map((type) => game.where(Way, 'type', type).length)).toEqual([roads, walls]);
  expect(checklistOf(game, place).filter(({ met }) => !met)).toEqual([]);
  expect(game.all(PlaceStory).map(({ who }) => who)).toEqual(['Olo', 'Hilda']);
  game.act(removePlace, place);
  expect(game.all(PlaceStory)).toEqual([]);
});

test('turns go round as things are added, and the GM sits out the personal places', () => {
  const game = table();
  const turn = () => turnOf(game, guideOf(game, ''));
  game.act(goToStep, { map: '', step: 1 });
  expect(turn().who).toBe('Ann');
  const { place } = game.act(addPlace, { type: 'region' });
  game.act(passTurn, guideOf(game, '').id);
  expect(turn().who).toBe('The GM');
  game.act(goToStep, { map: '', step: 3 });
  for (const [who, type] of [
    ['Olo', 'home'],
    ['Olo', 'significant'],
    ['Hilda', 'home'],
    ['Hilda', 'significant'],
    ['Olo', 'home'],
  ]) {
    expect(turn()).toMatchObject({ who, story: type });
    game.act(addStory, { place: place.id, type, who, text: '' });
  }
});

test('a rolled world has what the book asks for', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const game = new MemoryStore(seededChance(seed));
      game.act(rollWorld, builtInTables);
      const places = game.all(Place).filter(({ type }) => type !== 'region');
      expect([game.where(Place, 'type', 'region').length, places.length, game.all(Way).length]).toEqual([
        7, 9, 8,
      ]);
      expect(places.filter(({ within, name }) => !within || /[{<(]|^[a-z]/.test(name))).toEqual([]);
      expect(linksBetween(game).length).toBeGreaterThanOrEqual(5);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('a home stays with its villager, whatever they are called', () => {
  const game = table();
  game.act(buildVillage, { name: '', kingdom: false });
  const { place } = homeVillageOf(game);
  game.act(layOutVillage, place);
  game.act(edit(Character, game.all(Character)[0].id, { name: 'Otto' }, ''), undefined);
  game.act(addCharacter, {
    name: 'Hilda',
    player: 'Ann',
    occupation: '',
    str: 9,
    dex: 9,
    con: 9,
    int: 9,
    wis: 9,
    cha: 9,
  });
  expect(game.all(PlaceStory).map((story) => storyPersonName(game, story))).toEqual(['Otto', 'Hilda']);
  expect(checklistOf(game, place).flatMap(({ owner, met }) => (owner ? met : []))).toEqual([
    true,
    true,
    false,
  ]);
});
