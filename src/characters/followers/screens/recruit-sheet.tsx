import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RECRUIT } from '../../../content/perilous-wilds/followers/moves';
import { signed } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { tablesIn } from '../../../tools/tables/registry';
import { Button } from '../../../ui/button';
import { go, sheet } from '../../../ui/navigation';
import { RollButtons } from '../../../ui/roll-buttons';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { bonusesFor, sumOf } from '../../moves/rules/roll';
import { Follower } from '../../party/records';
import { buildFollower } from '../rules/builder';
import { recruit } from '../rules/moves';
import { lastRollOf, MoveResult, MoveText, useLeader } from './move-parts';

function hire(group: boolean): void {
  act(
    (draft, _: undefined, chance) => {
      const joined = buildFollower(draft, { tables: tablesIn(records), rolled: true }, chance);
      if (group)
        draft.update(Follower, joined.id, { tags: [...draft.get(Follower, joined.id).tags, 'Group'] });
      return joined;
    },
    undefined,
    ({ id }) => go(`/followers/${id}`),
  );
}

/** `id` may name further bonuses to offer, as in `Guild:1;Feud:-1`. */
export default function RecruitSheet({ id }: { id: string }): VNode {
  const [who, picker] = useLeader();
  const [on, setOn] = useState<Record<string, boolean>>({});
  const [extra, setExtra] = useState(0);
  const offered = [...`Good reputation here:1;${id}`.matchAll(/([^:;]{1,80}):(-?\d)/g)]
    .slice(0, 10)
    .map(([, name = '', by]) => ({ name, by: Number(by) }));
  const bonuses = [...offered.filter(({ name }) => on[name]), { name: 'extra', by: extra }].filter(
    ({ by }) => by,
  );
  const modifier = sumOf(who ? bonusesFor(records, { id: who, move: RECRUIT, bonuses }) : bonuses);
  const roll = lastRollOf(RECRUIT);
  const dock = (
    <>
      {roll && (
        <MoveResult move={RECRUIT} roll={roll}>
          {roll.band !== 'miss' && (
            <>
              <Button onClick={() => hire(false)}>Hire one</Button>
              <Button onClick={() => hire(true)}>Hire a group</Button>
            </>
          )}
        </MoveResult>
      )}
      <RollButtons onRoll={() => act(recruit, { who, bonuses })}>
        Roll {modifier ? signed(modifier) : '2d6'}
      </RollButtons>
    </>
  );
  return (
    <Sheet of={sheet('recruit')} title="Recruit" dock={dock}>
      <MoveText move={RECRUIT} />
      {picker}
      <div class="rows">
        {offered.map(({ name, by }) => (
          <Toggle
            key={name}
            tick
            label={`${name}: ${signed(by)}`}
            on={Boolean(on[name])}
            onChange={(now) => setOn({ ...on, [name]: now })}
          />
        ))}
      </div>
      <Stepper label="Extra bonus" value={extra} min={-9} max={9} onChange={setExtra} />
    </Sheet>
  );
}
