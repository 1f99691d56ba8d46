import type { VNode } from 'preact';
import { moves } from '../../../content/perilous-wilds/compendium/moves';
import { act } from '../../../store';
import { Button } from '../../../ui';
import { claimMove } from '../rules/claim';

/** Takes what a move with no roll gives. `id` is `move@character`. */
export default function ClaimButton({ id: address }: { id: string }): VNode | null {
  const [moveId, id = ''] = address.split('@');
  const move = moves.find((one) => one.id === moveId);
  return move?.gives ? (
    <Button onClick={() => act(claimMove, { id, move })}>{move.gives.label}</Button>
  ) : null;
}
