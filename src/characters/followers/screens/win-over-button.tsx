import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { Button, go } from '../../../ui';
import { findCreature } from '../../party/rules/creatures';
import { turnFoeIntoFollower } from '../rules/roster';

export default function WinOverButton({ id }: { id: string }): VNode | undefined {
  const foe = findCreature(records, id);
  return (
    foe && (
      <Button onClick={() => act(turnFoeIntoFollower, id, (joined) => go(`/followers/${joined.id}`))}>
        Make {foe.name} a follower
      </Button>
    )
  );
}
