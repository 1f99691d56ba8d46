import { MemoryStore } from '../../../src/engine/memory-store';
import { Chase, type Runner } from '../../../src/travel/chase/records';
import { runnersOf } from '../../../src/travel/chase/rules/runners';
import { BLANK_SETUP, type Entrant, type Setup, startChase } from '../../../src/travel/chase/rules/setup';
import { type Attempt, takeTurn } from '../../../src/travel/chase/rules/turn';

export const quarry = (name: string, speed: number, rate?: number): Entrant => ({
  name,
  speed,
  rate,
  side: 'quarry',
});
export const pursuer = (name: string, speed: number, rate?: number): Entrant => ({
  name,
  speed,
  rate,
  side: 'pursuer',
});

export function start(entrants: Entrant[], rest: Partial<Setup> = {}) {
  const game = new MemoryStore();
  const { chase } = game.act(startChase, { ...BLANK_SETUP, entrants, ...rest });
  const all = () => runnersOf(game, chase);
  const one = (name: string) => all().find((runner) => runner.name === name) as Runner;
  const run = (turns = 1) => Array.from({ length: turns }, () => game.act(takeTurn, { chase }).text).at(-1);
  const attempt = (maneuver: Attempt['maneuver'], test: boolean, target?: string) =>
    game.act(takeTurn, { chase, attempt: { maneuver, test, target: target && one(target).id } }).text;
  return { game, chase, all, one, run, attempt, state: () => game.get(Chase, chase) };
}

export const race = (entrants: Entrant[], target = 20) =>
  start(entrants, { contest: 'race', stages: [{ target }] });
