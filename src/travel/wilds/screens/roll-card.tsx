import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cite } from '../../../content/books';
import { MISS, outcomeOf, withStop } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, GameText, OfferButtons, Slot, sheet } from '../../../ui';
import { Journey } from '../../journey/records';
import { currentJourney, dayText } from '../../journey/rules/journey';
import { encounterTablesOn, unusedEntriesOn } from '../../journey/rules/route';
import type { TravelRoll } from '../records';
import { picksLeft, takeTravelOffer, travelRollOffers } from '../rules/effects';
import { dismissRoll } from '../rules/kept-rolls';
import { rollTravelMove, travelMoveOf, travelRollsOf } from '../rules/roll';

/** Offers what the almanac has prepared, or else opens the random table. */
export function openEncounter(sort: 'discovery' | 'danger'): void {
  const journey = currentJourney(records);
  const ready = [
    ...unusedEntriesOn(records, journey, sort),
    ...encounterTablesOn(records, journey, tablesIn(records)),
  ];
  if (ready.length > 0) sheet('almanac').open(sort);
  else sheet('table').open(`wilds/${sort}`);
}

export function RollCard({ roll }: { roll: TravelRoll }): VNode {
  const journey = records.get(Journey, roll.journey);
  const [overruled, setOverruled] = useState(false);
  const left = picksLeft(roll);
  const settled = left === 0 && !overruled;
  const move = travelMoveOf(roll.move);
  const offers = travelRollOffers(records, roll);
  const heading = left && roll.taken.length > 0 ? `${left} more to choose` : undefined;
  const alarmed =
    !journey.over && offers.some(({ effect, taken }) => taken && effect.does === 'encounter' && effect.alarm);
  // The suggested GM moves are buttons here, so the text need not list them.
  const { text } = offers.some(({ group }) => group) ? MISS : outcomeOf(move, roll.band);
  const name = roll.kept ? `${move.name}, ${dayText(journey, roll.day)}` : move.name;
  return (
    <section class="card stack travel-roll" aria-label={name}>
      <div>
        <h2>
          {name}
          {!roll.kept && roll.day < journey.day && ', last night'}
        </h2>
        <b class={roll.band}>{roll.text}</b>
        <p>
          <GameText text={text} />
        </p>
        {roll.news.map((line) => (
          <p key={line} class="muted">
            {withStop(line)}
          </p>
        ))}
      </div>
      <OfferButtons
        offers={offers
          .filter(({ taken }) => taken || !settled)
          .map((offer) => ({ ...offer, group: offer.group ?? heading }))}
        onTake={(choice, { effect }) =>
          act(
            takeTravelOffer,
            { id: roll.id, ...choice },
            () => effect.does === 'encounter' && openEncounter(effect.type),
          )
        }
      />
      {alarmed && <Slot name="move-roll" id={`wilds/stay-sharp@${roll.who}`} />}
      {alarmed && (
        <Button onClick={() => act(rollTravelMove, { id: journey.id, move: 'wilds/stay-sharp' })}>
          Roll to Stay Sharp
        </Button>
      )}
      <footer>
        <small class="muted">{cite(move)}</small>
        {roll.band === 'miss' && <Slot name="miss" />}
        {settled && (
          <Button look="quiet" onClick={() => setOverruled(true)}>
            Allow another
          </Button>
        )}
        {roll.kept && (
          <Button look="quiet" onClick={() => act(dismissRoll, roll.id)}>
            Dismiss
          </Button>
        )}
      </footer>
    </section>
  );
}

/** Newest first, so that a result shows without scrolling. */
export function RollCards({ journey }: { journey: Journey }): VNode {
  return (
    <>
      {[...travelRollsOf(records, journey.id)].reverse().map((roll) => (
        <RollCard key={roll.id} roll={roll} />
      ))}
    </>
  );
}
