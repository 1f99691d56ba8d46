import type { VNode } from 'preact';
import { act } from '../../../store';
import { Button, sheet } from '../../../ui';
import { findMove } from '../../compendium/rules/character-moves';
import { makeMove } from '../rules/roll';

/** Rolls a character's move at once, and opens its sheet on the result. `id` is `move@character`. */
export default function RollButton({ id: address }: { id: string }): VNode | null {
  const [moveId, id] = address.split('@');
  const move = findMove(moveId);
  if (!move?.roll) return null;
  return (
    <Button
      label={`Roll ${move.name}`}
      onClick={() => act(makeMove, { id, move }, () => void sheet('move').open(address))}
    >
      +{move.roll.join().toUpperCase()}
    </Button>
  );
}
