import {
  type Draft,
  type HeldModifier,
  type Move,
  type Outcome,
  type Records,
  refuse,
} from '../../../engine';
import { characterMoves, findAdvancedMove, findMove } from '../../compendium/rules/character-moves';
import { Character } from '../../party/records';
import { getCreature, requireActive } from '../../party/rules/creatures';
import { HOLD_LIMIT, Hold } from '../records';
import { activeModifiers, modifiersOf } from './modifiers';

export interface MoveHold {
  move: Move;
  amount: number;
}

/** Which moves a character's hold came from. What was taken off the total by hand comes off the latest. */
export function holdsOf(records: Records, id: string): MoveHold[] {
  let left = records.get(Character, id).hold;
  return records.where(Hold, 'character', id).flatMap((hold) => {
    const move = findMove(hold.move);
    const amount = Math.min(hold.amount, left);
    left -= amount;
    return move && amount > 0 ? [{ move, amount }] : [];
  });
}

function heldFrom(records: Records, id: string, move: string): number {
  return holdsOf(records, id).find((hold) => hold.move.id === move)?.amount ?? 0;
}

/** Changes their hold, and the part of it that is from this move. Returns the new total. */
export function changeHold(draft: Draft, id: string, by: number, move = ''): number {
  const before = draft.get(Character, id).hold;
  const hold = Math.min(HOLD_LIMIT, before + by);
  const amounts = new Map(holdsOf(draft, id).map((one) => [one.move.id, one.amount]));
  if (findMove(move)) amounts.set(move, (amounts.get(move) ?? 0) + hold - before);
  for (const stored of draft.where(Hold, 'character', id)) {
    const amount = amounts.get(stored.move);
    if (amount) draft.update(Hold, stored.id, { amount });
    else draft.remove(Hold, stored.id);
    amounts.delete(stored.move);
  }
  for (const [from, amount] of amounts)
    if (amount > 0) draft.add(Hold, { character: id, move: from, amount });
  return draft.update(Character, id, { hold }).hold;
}

/** What adds to the hold that a move gives. */
export function holdModifiers(records: Records, id: string, move: string | undefined): HeldModifier[] {
  return activeModifiers(modifiersOf(records, getCreature(records, id), { to: 'hold', move }));
}

/** Resets the hold of each move that is renewed by making `trigger`, as Divine Intervention is by Commune. */
export function renewHold(draft: Draft, id: string, trigger: string): void {
  for (const move of characterMoves(draft, id)) {
    const by = move.modifiers?.find(({ to, moves }) => to === 'hold' && moves?.includes(trigger))?.by;
    if (by === undefined) continue;
    const replaced = findAdvancedMove(move.id)?.replaces;
    if (replaced) changeHold(draft, id, -heldFrom(draft, id, replaced), replaced);
    changeHold(draft, id, by - heldFrom(draft, id, move.id), move.id);
  }
}

/** With no move named, it is the latest hold that is spent. */
export function spendHold(draft: Draft, input: string | { id: string; move: string }): Outcome {
  const { id, move } = typeof input === 'string' ? { id: input, move: undefined } : input;
  const { name, hold } = draft.get(Character, id);
  requireActive(draft, id);
  if ((move ? heldFrom(draft, id, move) : hold) === 0) refuse(`${name} has no hold to spend.`);
  return { text: `${name} spent 1 hold: ${changeHold(draft, id, -1, move)} left` };
}
