import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { IconButton, Toggle } from '../../../ui';
import { addToCast, findCastMember, removeFromCast } from '../rules/cast';
import { frontPath, frontsInOrder } from '../rules/fronts';

/** The fronts whose cast a person is in, or may join. */
export default function CastChoice({ id: person }: { id: string }): VNode {
  return (
    <div class="rows">
      {frontsInOrder(records).map(({ id: front, name, resolved }) => {
        const cast = Boolean(findCastMember(records, { front, person }));
        return (
          (cast || !resolved) && (
            <Toggle
              key={front}
              tick
              label={`Cast of ${name}`}
              on={cast}
              onChange={() => act(cast ? removeFromCast : addToCast, { front, person })}
            >
              {cast && (
                <IconButton icon="next" caption="Open" label={`Open ${name}`} to={frontPath({ id: front })} />
              )}
            </Toggle>
          )
        );
      })}
    </div>
  );
}
