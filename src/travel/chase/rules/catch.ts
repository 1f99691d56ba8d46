import { type Chance, type Draft, type Outcome, refuse } from '../../../engine';
import { Runner } from '../records';
import { catchersOf, corneredQuarries, endRoundIfDone, getRunningChase, setFate } from './round';
import { runnersOf } from './runners';
import { settleTest, type Test } from './test';

interface Catch {
  quarry: string;
  /** Who makes the test: the quarry, to slip free, or a pursuer, to catch them. */
  by: string;
  test: Test;
}

export function testCatch(draft: Draft, { quarry: id, by, test }: Catch, chance: Chance): Outcome {
  const quarry = draft.get(Runner, id);
  const runners = runnersOf(draft, quarry.chase);
  if (!corneredQuarries(getRunningChase(draft, quarry.chase), runners).some((one) => one.id === id))
    refuse(`${quarry.name} is not cornered.`);
  const tester =
    [quarry, ...catchersOf(quarry, runners)].find((one) => one.id === by) ??
    refuse(`That runner has not reached ${quarry.name}.`);
  const { passed, rolled } = settleTest(draft, tester, test, chance);
  if (passed === (by === id)) {
    draft.update(Runner, id, { slipped: true });
    return { text: endRoundIfDone(draft, quarry.chase, `${rolled}${quarry.name} slipped free`) };
  }
  const caught = setFate(draft, [quarry], 'caught');
  return { text: endRoundIfDone(draft, quarry.chase, `${rolled}${quarry.name} was caught`, caught) };
}
