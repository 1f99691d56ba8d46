import type { VNode } from 'preact';
import { RECRUIT } from '../../../content/perilous-wilds/followers/moves';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, go, MoveSheet, sheet } from '../../../ui';
import { buildFollower } from '../rules/builder';
import { useLeader } from './use-leader';
import './followers.css';

function hire(group: boolean): void {
  act(buildFollower, { tables: tablesIn(records), rolled: true, group }, ({ id }) => go(`/followers/${id}`));
}

/** `id` may name further bonuses to offer, as in `Guild:1;Feud:-1`. */
export default function RecruitSheet({ id }: { id: string }): VNode {
  const [who, picker] = useLeader();
  const modifiers = [...`Good reputation here:1;${id}`.matchAll(/([^:;]{1,80}):(-?\d)/g)]
    .slice(0, 10)
    .map(([, name = '', by]) => ({ name, when: name, by: Number(by) }));
  const hiring = (
    <div class="cluster followers-hiring">
      <Button onClick={() => hire(false)}>Hire one</Button>
      <Button onClick={() => hire(true)}>Hire a group</Button>
    </div>
  );
  return (
    <MoveSheet
      of={sheet('recruit')}
      move={RECRUIT}
      who={who}
      modifiers={modifiers}
      afterResult={(band) => band !== 'miss' && hiring}
    >
      {picker}
    </MoveSheet>
  );
}
