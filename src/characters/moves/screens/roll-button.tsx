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
  const open = (): void => void sheet('move').open(address);
  // A spell is chosen before it is cast, and another move may be made on a screen of its own.
  const waits = move.at !== undefined || move.id.endsWith('-cast-a-spell');
  return (
    <Button label={`Roll ${move.name}`} onClick={waits ? open : () => act(makeMove, { id, move }, open)}>
      +{move.roll.join().toUpperCase()}
    </Button>
  );
}
