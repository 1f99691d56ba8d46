import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { go, sheet } from '../../../ui/navigation';
import { ResultTree } from '../../../ui/result-tree';
import type { KuyamaTravel } from '../records';
import { takeOffer } from '../rules/consequences';
import { type DailyRoll, reviseRoll, travelTables } from '../rules/day';
import { type Cause, offersFor } from '../rules/offers';

export function Offers({ travel, cause }: { travel: KuyamaTravel; cause: Cause }): VNode | null {
  const offers = offersFor(records, travel, cause);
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
              { id: travel.id, cause, key, target },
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
export function DailyResult({ travel, roll }: { travel: KuyamaTravel; roll: DailyRoll }): VNode | null {
  const result = travel[roll];
  if (!result) return null;
  return (
    <>
      <ResultTree
        editor={sheet(`kuyama-${roll}`)}
        id={`${travel.id}/${roll}`}
        line={result}
        shelf={travelTables}
        onRevise={(path, revision) => act(reviseRoll, { id: travel.id, roll, path, revision })}
      />
      <Offers travel={travel} cause={roll} />
    </>
  );
}
