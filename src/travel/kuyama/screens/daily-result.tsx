import type { VNode } from 'preact';
import { creatureSlotId } from '../../../characters';
import { act, records } from '../../../store';
import { go, OfferButtons, ResultTree, Slot, sheet } from '../../../ui';
import type { KuyamaTravel } from '../records';
import { type DailyRoll, reviseRoll, travelTables } from '../rules/day';
import { type Cause, dailyOffers, takeDailyOffer } from '../rules/effects';

export function DailyOffers({ travel, cause }: { travel: KuyamaTravel; cause: Cause }): VNode {
  return (
    <OfferButtons
      offers={dailyOffers(records, travel, cause)}
      onTake={(choice, { effect }) =>
        act(
          takeDailyOffer,
          { id: travel.id, cause, ...choice },
          () => effect.does === 'chase' && go('/chase'),
        )
      }
    />
  );
}

/** One of the day's rolls, with the effects that it still offers. */
export function DailyResult({ travel, roll }: { travel: KuyamaTravel; roll: DailyRoll }): VNode | null {
  const result = travel[roll];
  if (!result) return null;
  return (
    <>
      <ResultTree
        editor={sheet(`kuyama-${roll}`)}
        id={`${travel.id}/${roll}`}
        result={result}
        tables={travelTables}
        onRevise={(path, revision) => act(reviseRoll, { id: travel.id, roll, path, revision })}
      />
      <DailyOffers travel={travel} cause={roll} />
      <Slot name="creature" id={creatureSlotId({ result })} />
    </>
  );
}
