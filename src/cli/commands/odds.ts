import { averageText, cutOffText, type Odds, oddsOf, parseNotation, rangeText } from '../../engine';
import type { Command } from '../command';

const BAR_LENGTH = 40;

function percent(chance: number): string {
  return (chance < 1e-6 ? '<0.0001%' : `${(chance * 100).toFixed(4)}%`).padStart(9);
}

function table({ outcomes }: Odds): string[] {
  const width = outcomes.reduce((most, { total }) => Math.max(most, String(total).length), 'Total'.length);
  const peak = outcomes.reduce((most, { chance }) => Math.max(most, chance), 0);
  let atLeast = 0;
  const rows = [...outcomes].reverse().map(({ total, chance }) => {
    atLeast += chance;
    const bar = '#'.repeat(Math.round((chance / peak) * BAR_LENGTH));
    return `${String(total).padStart(width)}  ${percent(chance)}  ${percent(atLeast)}  ${bar}`.trimEnd();
  });
  return [`${'Total'.padStart(width)}     Chance   At least`, ...rows.reverse()];
}

export const command: Command = {
  name: 'odds',
  order: 30,
  operand: 'DICE',
  help: 'Work out the exact chance of every total of dice, such as 4d6kh3',
  options: { json: { help: 'Print JSON' } },
  run(given) {
    const found = oddsOf(parseNotation(given.operand).term);
    const note = found.cutOff && cutOffText(found.cutOff);
    // Beside the JSON rather than in it, which stays a plain list.
    if (note && given.switches.has('json')) console.error(note);
    const lines = [...table(found), '', `${rangeText(found)}. ${averageText(found)}.`];
    return { json: found.outcomes, text: (note ? [...lines, note] : lines).join('\n') };
  },
};
