import type { MoveAttempt, Records } from '../../../engine';
import { findCreature } from '../../party/rules/creatures';
import { modifiersOffered } from './roll';

/**
 * What the move adds that must be typed in, such as "Bonds". Nothing where the app counts it already: a
 * follower's Loyalty or Quality, or bonds that are written on the sheet.
 */
export function typedAddition(records: Records, attempt: MoveAttempt): string | undefined {
  const adds = attempt.move?.adds;
  if (!adds || findCreature(records, attempt.id)?.type === 'follower') return undefined;
  return modifiersOffered(records, attempt).some(({ name }) => name.startsWith(adds)) ? undefined : adds;
}
