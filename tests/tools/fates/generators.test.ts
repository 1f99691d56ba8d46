import { expect, test } from 'vitest';
import { GENERATORS } from '../../../src/content/perilous-wilds/fates/generators';
import { seededChance } from '../../../src/engine/chance';
import { promptOf } from '../../../src/engine/tables/prompt';
import { Roller } from '../../../src/engine/tables/roller';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';
import { UNFINISHED, withDetails } from '../../support/prompts';

const DIE_OR_BLANK = /\b\d+d\d+|\[/;

test.each(GENERATORS.map(([id]) => id))(
  '10,000 rolls of %s all come out finished',
  (id) => {
    const roller = new Roller(tables, seededChance(id));
    const prompts = Array.from({ length: 10_000 }, (_, index) => {
      const line = roller.roll(id);
      return promptOf(index % 20 === 0 ? withDetails(line, roller, tables) : line);
    });
    expect(
      prompts.filter((prompt) => UNFINISHED.test(prompt) || DIE_OR_BLANK.test(prompt)).slice(0, 5),
    ).toEqual([]);
    expect(new Set(prompts).size).toBeGreaterThan(20);
  },
  30_000,
);
