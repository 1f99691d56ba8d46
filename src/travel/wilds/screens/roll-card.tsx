import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { livingIn } from '../../../characters/party/rules/parties';
import { OFFERS, type Offer } from '../../../content/perilous-wilds/travel/offers';
import { cite } from '../../../engine/books';
import { MISS, outcomeOf } from '../../../engine/moves';
import { act, records } from '../../../store/client';
import { tablesIn } from '../../../tools/tables/registry';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { sheet } from '../../../ui/navigation';
import { Slot } from '../../../ui/slot';
import { Stepper } from '../../../ui/stepper';
import type { Journey } from '../../journey/records';
import { currentJourney } from '../../journey/rules/journey';
import { encountersOn, unusedEntriesOn } from '../../journey/rules/route';
import type { TravelRoll } from '../records';
import { AIMED, offersFor, picksLeft, type Taking, takeOffer } from '../rules/consequences';
import { moveOf, rollTravelMove, travelRollsOf } from '../rules/roll';

/** Offers what the almanac has prepared, or else opens the random table. */
export function openEncounter(sort: 'discovery' | 'danger'): void {
  const journey = currentJourney(records);
  const ready = [
    ...unusedEntriesOn(records, journey, sort),
    ...encountersOn(records, journey, tablesIn(records)),
  ];
  if (ready.length > 0) sheet('almanac').open(sort);
  else sheet('table').open(`wilds/${sort}`);
}

function RollCard({ roll, journey }: { roll: TravelRoll; journey: Journey }): VNode {
  const [asked, ask] = useState<Offer>();
  const [count, setCount] = useState(1);
  const [overruled, overrule] = useState(false);
  const left = picksLeft(roll);
  const settled = left === 0 && !overruled;
  const move = moveOf(roll.move);
  const groups = offersFor(records, roll).filter(([, offers]) => offers.length > 0);
  const all = groups.flatMap(([, offers]) => offers);
  const take = ([label, effect]: Offer, more?: Partial<Taking>): void =>
    act(takeOffer, { id: roll.id, label, ...more }, () => {
      ask(undefined);
      if (effect === 'discovery') openEncounter(effect);
      if (effect === 'danger' || effect === 'sharp') openEncounter('danger');
    });
  const choose = (label: string): void => {
    const offer = all.find(([name]) => name === label) as Offer;
    if (!roll.taken.includes(label) && (offer[1] === 'save' || AIMED.includes(offer[1]))) ask(offer);
    else take(offer);
  };
  const midway = !!left && roll.taken.length > 0;
  const alarmed = all.some(([label, effect]) => effect === 'sharp' && roll.taken.includes(label));
  return (
    <section class="card stack travel-roll" aria-label={move.name}>
      <div>
        <h2>
          {move.name}
          {roll.day < journey.day && ', last night'}
        </h2>
        <b class={roll.band}>{roll.text}</b>
        <p>{(roll.band === 'miss' && OFFERS[move.id]?.soft ? MISS : outcomeOf(move, roll.band)).text}</p>
        {roll.news.map((line) => (
          <p key={line} class="muted">
            {line}.
          </p>
        ))}
      </div>
      {!asked &&
        groups.map(([heading, offers]) => (
          <Choice
            key={heading}
            label={heading || (midway ? `${left} more to choose` : 'What follows')}
            bare={!heading && !midway}
            options={offers
              .filter(([label]) => !settled || roll.taken.includes(label))
              .map(([label]) => [label, label] as const)}
            value={roll.taken}
            onChoose={choose}
          />
        ))}
      {asked?.[1] === 'save' ? (
        <>
          <Stepper label="Rations saved" value={count} max={roll.eaten ?? 0} onChange={setCount} />
          <Button onClick={() => take(asked, { count })}>Put them back</Button>
        </>
      ) : (
        asked && (
          <Choice
            label={`${asked[0]}. Who?`}
            options={livingIn(records, journey.party).map(({ id, name }) => [id, name] as const)}
            value={undefined}
            onChoose={(who) => take(asked, { who })}
          />
        )
      )}
      {asked && (
        <Button look="quiet" onClick={() => ask(undefined)}>
          Never mind
        </Button>
      )}
      {alarmed && <Slot name="move-roll" id={`wilds/stay-sharp@${roll.who}`} />}
      {alarmed && (
        <Button onClick={() => act(rollTravelMove, { id: journey.id, move: 'wilds/stay-sharp' })}>
          Roll to Stay Sharp
        </Button>
      )}
      <footer>
        <small class="muted">{cite(move)}</small>
        {settled && (
          <Button look="quiet" onClick={() => overrule(true)}>
            Allow another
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
        <RollCard key={roll.id} roll={roll} journey={journey} />
      ))}
    </>
  );
}
