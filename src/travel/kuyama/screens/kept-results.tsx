import type { VNode } from 'preact';
import { textOf } from '../../../engine';
import { act, records } from '../../../store';
import { Button, OfferButtons } from '../../../ui';
import { Journey } from '../../journey/records';
import { dayText } from '../../journey/rules/journey';
import { type KeptResult, KuyamaTravel } from '../records';
import { dismissResult, keptOffers, takeKeptOffer } from '../rules/kept-results';

function KeptCard({ travel, kept }: { travel: KuyamaTravel; kept: KeptResult }): VNode {
  const which = { id: travel.id, day: kept.day, roll: kept.roll };
  const name = `${kept.result.title}, ${dayText(records.get(Journey, travel.journey), kept.day)}`;
  return (
    <section class="card stack travel-roll" aria-label={name}>
      <div>
        <h2>{name}</h2>
        <p>{textOf(kept.result)}</p>
      </div>
      <OfferButtons
        offers={keptOffers(records, travel, kept)}
        onTake={(choice) => act(takeKeptOffer, { ...which, ...choice })}
      />
      <footer>
        <Button look="quiet" onClick={() => act(dismissResult, which)}>
          Dismiss
        </Button>
      </footer>
    </section>
  );
}

export default function KeptResults({ id: party }: { id: string }): VNode {
  const cards = records
    .all(KuyamaTravel)
    .filter(({ journey }) => records.find(Journey, journey)?.party === party)
    .flatMap((travel) =>
      (travel.kept ?? []).map((kept) => (
        <KeptCard key={`${travel.id}/${kept.day}/${kept.roll}`} travel={travel} kept={kept} />
      )),
    );
  return <>{cards.reverse()}</>;
}
