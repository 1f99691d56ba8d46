import type { VNode } from 'preact';
import type { Move } from '../../../engine';
import { act } from '../../../store';
import { Button, MoveSheet, type SheetHandle } from '../../../ui';
import type { Follower } from '../../party/records';
import { assist, redirectAttack, rollBestDamage } from '../rules/moves';
import { useLeader } from './use-leader';

interface FollowerMoveProps {
  of: SheetHandle;
  follower: Follower;
  move: Move;
}

/** The move sheet for a follower, with their leader and the buttons of Call for Assistance. */
export function FollowerMove({ of, follower: { id }, move }: FollowerMoveProps): VNode {
  const [who, picker] = useLeader();
  const assistance = !move.roll && who && (
    <>
      <Button onClick={() => act(rollBestDamage, { id, who })}>Best damage</Button>
      <Button onClick={() => act(redirectAttack, { id, who })}>Spend 1 hold</Button>
      <Button look="main" onClick={() => act(assist, { id, who }, of.close)}>
        +1 forward
      </Button>
    </>
  );
  return (
    <MoveSheet of={of} move={move} who={id} leader={who} actions={assistance}>
      {picker}
    </MoveSheet>
  );
}
