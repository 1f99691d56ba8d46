import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { Toggle } from '../../../ui/toggle';
import { Follower } from '../../followers/records';
import { confirm, type Offered, tweaksOffered } from '../rules/tweaks';

export function Conditions({ tweaks }: { tweaks: readonly Offered[] }): VNode {
  return (
    <>
      {tweaks.map(
        ({ learned, name, when, on, anyone }) =>
          learned &&
          when && (
            <Toggle
              key={learned.id + name}
              tick
              label={learned.note && !anyone ? `${name}: ${learned.note.slice(0, 40)}` : name}
              detail={when}
              on={on}
              onChange={(now) => act(confirm, { id: learned.id, name, on: now })}
            />
          ),
      )}
    </>
  );
}

/** What the player confirms before a roll. `id` is `move@character`. */
export default function RollConditions({ id }: { id: string }): VNode | null {
  const [move, who = ''] = id.split('@');
  const tweaks = tweaksOffered(records, who, move, records.find(Follower, who)?.party).filter(
    ({ when }) => when,
  );
  return tweaks.length === 0 ? null : (
    <div class="rows">
      <Conditions tweaks={tweaks} />
    </div>
  );
}
