import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { go, sheet } from '../../../ui/navigation';
import { ResultTree } from '../../../ui/result-tree';
import type { Trail } from '../records';
import { takeOffer } from '../rules/consequences';
import { type Roll, reviseRoll, shelf } from '../rules/day';
import { type Cause, offersFor } from '../rules/offers';

export function Offers({ trail, cause }: { trail: Trail; cause: Cause }): VNode | null {
  const offers = offersFor(records, trail, cause);
  if (offers.length === 0) return null;
  return (
    <div class="choice kuyama-offers">
      {offers.map(({ key, target, label, effect }) => (
        <Button
          key={key + target}
          label={label}
          hint={effect.does === 'find' ? label.slice(label.lastIndexOf(' takes: ') + 8) : effect.when}
          onClick={() =>
            act(
              takeOffer,
              { id: trail.id, cause, key, target },
              () => effect.does === 'chase' && go('/chase'),
            )
          }
        >
          {effect.does === 'find' ? label.slice(0, label.lastIndexOf(' takes: ') + 6) : label}
        </Button>
      ))}
    </div>
  );
}

/** One of the day's rolls, with the consequences that are still to be applied. */
export function Result({ trail, roll }: { trail: Trail; roll: Roll }): VNode | null {
  const line = trail[roll];
  if (!line) return null;
  return (
    <>
      <ResultTree
        editor={sheet(`kuyama-${roll}`)}
        id={`${trail.id}/${roll}`}
        line={line}
        shelf={shelf}
        onRevise={(path, revision) => act(reviseRoll, { id: trail.id, roll, path, revision })}
      />
      <Offers trail={trail} cause={roll} />
    </>
  );
}
