import { type Draft, type Outcome, refuse } from '../../../engine';
import { Character } from '../../party/records';
import { requireActive } from '../../party/rules/creatures';

export function spendHold(draft: Draft, id: string): Outcome {
  const { name, hold } = draft.get(Character, id);
  requireActive(draft, id);
  if (hold === 0) refuse(`${name} has no hold to spend.`);
  draft.update(Character, id, { hold: hold - 1 });
  return { text: `${name} spent 1 hold: ${hold - 1} left` };
}
