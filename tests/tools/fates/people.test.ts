import { describe, expect, test } from 'vitest';
import { rolledFollowerStats } from '../../../src/content/perilous-wilds/fates/follower';
import { rolledSteadingTags } from '../../../src/content/perilous-wilds/fates/steading';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { promptOf } from '../../../src/engine/tables/prompt';
import { Roller } from '../../../src/engine/tables/roller';
import { CultureSetting } from '../../../src/tools/tables/records';
import { builtInTables, tablesIn } from '../../../src/tools/tables/rules/registry';

const roller = (faces: number[], tables = builtInTables) => new Roller(tables, scriptedChance(faces));
const roll = (id: string, ...faces: number[]) => roller(faces).roll(`wilds/${id}`);
const read = (id: string, ...faces: number[]) => promptOf(roll(id, ...faces));

describe('NPCs', () => {
  test('context, occupation, trait and name make one sentence', () => {
    expect(read('npc', 10, 10, 1, 10, 5, 4, 100)).toMatch(
      /^Viola, an undertaker from town, who is (a skeptic|paranoid)$/,
    );
  });

  test('a modifier cuts off the top of a list and stops at its first row', () => {
    expect(read('npc/wilderness', 1, 12)).toBe('A burglar');
    expect(read('npc/wilderness', 2, 1)).toMatch(/bandit|brigand|thug/);
    expect(read('npc/rural', 2, 12)).toBe('A gang’s lieutenant');
    expect(read('npc/rural', 10, 12)).toMatch(/books|scrolls/);
    expect(read('npc/urban', 3, 12)).toBe('A crime boss');
  });

  test('a contradiction rolls again past further 12s', () => {
    expect(read('npc/quirk', 12, 12, 11)).toMatch(/^(Naive|Idealistic), despite [^,]+$/);
  });
});

describe('followers', () => {
  test('two backgrounds add up, with no repeat and no second 12', () => {
    expect(read('follower', 12, 12, 3, 12, 3, 4, 11, 1, 3, 10, 1, 1)).toBe(
      'Agoston, an exceptional follower who is past their prime and has lived dangerously. Instinct: to loot, pillage, and burn. Cost: lucre. Quality +1, Loyalty +2, 9 HP, d8 damage. Tags: 2 Wises and 6 more of your choice.',
    );
  });

  test('Quality stops at -1, and the Wise is never lost', () => {
    expect(rolledFollowerStats(roll('follower', 1, 3, 1, 1, 1, 1, 1, 1))).toEqual({
      quality: -1,
      tags: 0,
      wises: 2,
      loyalty: 0,
      hp: 3,
      damage: 'd4',
    });
    expect(rolledFollowerStats(roll('follower', 4, 12, 11, 1, 3, 1, 1, 4, 1, 1))).toMatchObject({
      quality: 1,
      tags: 0,
      wises: 1,
      meek: true,
    });
  });
});

describe('steadings', () => {
  test('the prompt ends with the resulting tags, which follow a changed line', () => {
    const keep = roll('steading', 9, 9, 11, 89);
    expect(promptOf(keep)).toBe(
      'Viz (Water), a keep amid fertile land, popular as a meeting place. Tags: Poor, Steady, Guard, Trade (a supplier), Oath (a steading), Lawless.',
    );
    expect(promptOf(roller([9]).revise(keep, [1], { how: 'roll' }))).toMatch(
      /Poor, Exodus, Guard.*steading\)\.$/,
    );
    expect(promptOf(roller([]).revise(keep, [0], { how: 'type', text: 'on a hill' }))).toContain(
      'Need (supplies)',
    );
  });

  test('a boom sets population, which goes no higher, and Lawless is held once', () => {
    const town = roll('steading', 6, 1, 11, 1);
    expect(rolledSteadingTags(town)?.population).toBe('Booming');
    expect(rolledSteadingTags(town)?.tags.map(({ tag }) => tag)).toEqual(['Trade', 'Trade', 'Lawless']);
    expect(rolledSteadingTags(town, ['problem'])?.population).toBe('Growing');
  });

  test('a war always costs people, and leaves the rest to the GM', () => {
    const village = roll('steading', 1, 4, 5, 1);
    expect(rolledSteadingTags(village)).toMatchObject({
      prosperity: 'Moderate',
      population: 'Shrinking',
      defenses: 'Militia',
    });
    expect(promptOf(village)).toContain('−Prosperity if it fought to the end, −Defenses if it lost');
  });
});

describe('names', () => {
  test('each word of a template has its own d100', () => {
    expect(read('region-name', 1, 1, 100)).toBe('Ageless Woods');
    expect(read('region-name', 5, 51, 49)).toBe('Morass of the King');
    expect(read('place-name', 3, 89, 5)).toBe('The Stony Bowl');
  });

  test('a person takes no article, and a final s a bare apostrophe', () => {
    expect(read('place-name', 7, 1, 1, 65, 85)).toBe('Lukas’ Tomb');
    expect(read('region-name', 11, 2, 4, 1, 3, 1)).toBe('Abigel’s Ashen Bay');
  });

  test('names follow the campaign’s culture', () => {
    const scratch = new MemoryStore();
    expect(promptOf(roller([1], tablesIn(scratch)).roll('wilds/mount-name'))).toBe('Barat (Friend)');
    scratch.records.set('culture', { ...CultureSetting.initial, culture: 'valkoina' });
    const named = (id: string, ...faces: number[]) =>
      promptOf(roller(faces, tablesIn(scratch)).roll(`wilds/${id}`));
    expect(named('name', 6, 69)).toBe('Päivikki');
    expect(named('steading-name', 100)).toBe('Viimeinen Koti (Last Home)');
    expect(named('mount-name', 1)).toBe('Aave (Ghost)');
    expect(named('region-name', 5, 1, 1, 1, 1)).toBe('Bay of Aatami');
  });
});

test.each(['npc', 'follower', 'steading', 'region-name', 'place-name'])(
  '10,000 rolls of %s leave nothing unresolved',
  (id) => {
    const seeded = new Roller(builtInTables, seededChance(id));
    const prompts = Array.from({ length: 10_000 }, () => promptOf(seeded.roll(`wilds/${id}`)));
    expect(
      prompts.filter((prompt) => /[{}<>[\]|/]|\([Tt]he\)|undefined|NaN| {2}|, [,.]/.test(prompt)),
    ).toEqual([]);
  },
);
