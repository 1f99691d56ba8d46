import type { VNode } from 'preact';
import type { Effect, Move } from '../../../engine';
import { act, records } from '../../../store';
import { OfferButtons } from '../../../ui';
import { findMove } from '../../compendium/rules/character-moves';
import { claimMove, questionOf } from '../rules/claim';

interface EffectsButtonProps {
  id: string;
  move: Move;
  label: string;
  effects: readonly Effect[];
  action: typeof claimMove;
}

/** One button for several effects. It asks first if one of them needs an answer. */
export function EffectsButton({ id, move, label, effects, action }: EffectsButtonProps): VNode {
  const question = questionOf(records, { id, move }, effects);
  const offer = {
    key: move.id,
    label,
    question,
    taken: false,
    effect: effects[0] ?? { does: 'hold', by: -1 },
  };
  return <OfferButtons offers={[offer]} onTake={({ target }) => act(action, { id, move, target })} />;
}

/** Takes what a move with no roll gives. `id` is `move@character`. */
export default function ClaimButton({ id: address }: { id: string }): VNode | null {
  const [moveId, id = ''] = address.split('@');
  const move = findMove(moveId);
  return move?.gives ? <EffectsButton id={id} move={move} {...move.gives} action={claimMove} /> : null;
}
