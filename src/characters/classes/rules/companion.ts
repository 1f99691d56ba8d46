import { type Draft, type Outcome, refuse } from '../../../engine';
import { Character } from '../../party/records';
import { storePicks } from './choose';
import { chooserOf, companionStats } from './picks';

const HURT = 'companion-hurt';

export function hurtCompanion(draft: Draft, id: string): Outcome {
  const { name } = draft.get(Character, id);
  const chooser = chooserOf(draft, id);
  if (chooser.picks[HURT]?.length || !companionStats(chooser)?.ferocity)
    refuse(`${name} has no companion with ferocity left.`);
  storePicks(draft, id, { [HURT]: ['Took a blow'] });
  return { text: `${name}’s companion took the blow: ferocity 0 until they rest` };
}

/** Returns whether it had ferocity to regain. */
export function restCompanion(draft: Draft, id: string): boolean {
  if (!chooserOf(draft, id).picks[HURT]?.length) return false;
  storePicks(draft, id, { [HURT]: [] });
  return true;
}
