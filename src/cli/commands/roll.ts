import type { Chance } from '../../engine';
import { grouped, parseNotation, plainText, Roller, range, refuse, rollDice } from '../../engine';
import { builtInTables } from '../../tools';
import { type Command, chanceFor, ROLL_OPTIONS, wholeNumber } from '../command';

const TIMES_LIMIT = 100_000;
const WORK_LIMIT = 2_000_000;

interface Rolled {
  total?: number;
  text: string;
}

function tableRoller(id: string, chance: Chance): () => Rolled {
  if (!builtInTables.has(id)) {
    const near = [...builtInTables.keys()].filter((other) => other.startsWith(id.replace(/[^/]*$/, '')));
    const shortest = near.sort((a, b) => a.length - b.length).slice(0, 8);
    const hint = near.length > 0 ? ` Try ${shortest.join(', ')}.` : '';
    refuse(`There is no table called ${id}.${hint} See rushlight tables.`);
  }
  const roller = new Roller(builtInTables, chance);
  return () => {
    const result = roller.roll(id);
    return { total: result.total, text: plainText(result) };
  };
}

function diceRoller(text: string, chance: Chance): () => Rolled {
  const notation = parseNotation(text);
  let thrown = 0;
  return () => {
    const { total, working, dice } = rollDice(notation, chance);
    thrown += dice.length;
    if (thrown > WORK_LIMIT) refuse(`One command can roll at most ${grouped(WORK_LIMIT)} dice in all.`);
    return { total, text: working === String(total) ? working : `${total} = ${working}` };
  };
}

export const command: Command = {
  name: 'roll',
  order: 20,
  operand: 'DICE-OR-TABLE',
  help: 'Roll dice, such as 2d6+1, or a table by its id, such as funnel/occupation',
  options: { times: { value: 'N', help: `Roll 1 to ${grouped(TIMES_LIMIT)} times` }, ...ROLL_OPTIONS },
  run(given) {
    const times = wholeNumber(given.values.times ?? '1', '--times', 1, TIMES_LIMIT);
    // Notation can divide, but never has a word before the slash.
    const isTable = builtInTables.has(given.operand) || /^[a-z-]{3,}\//i.test(given.operand);
    const rolls = range(1, times).map((isTable ? tableRoller : diceRoller)(given.operand, chanceFor(given)));
    return { json: rolls, text: rolls.map(({ text }) => text).join('\n') };
  },
};
