import { followersOf } from '../../../characters/followers/rules/followers';
import { Item, Mouth, Party } from '../../../characters/party/records';
import { larderOf, takeRations } from '../../../characters/party/rules/food';
import { addItem, dropItem } from '../../../characters/party/rules/pack';
import { livingIn } from '../../../characters/party/rules/parties';
import type { Affliction } from '../../../content/kuyama/travel/effects';
import type { Action } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import { refuse } from '../../../engine/refusal';
import { AVERAGE_SPEED, BLANK_SETUP, type Entrant, entrantFrom, startChase } from '../../chase/rules/setup';
import { addCondition } from '../../hazards/rules/conditions';
import { Journey } from '../../journey/records';
import { KuyamaTravel } from '../records';
import { type Cause, type Offer, offersFor } from './offers';

function remember(
  draft: Draft,
  party: string,
  { key, dawns, usage, hurts }: Affliction,
  { name, target, amount }: Offer,
): void {
  addCondition(draft, {
    party,
    name,
    who: target,
    effect: key,
    until: dawns === 'rolled' ? Math.max(1, amount) : dawns,
    ...(usage && { die: usage[0], harms: usage[1], every: 'day' }),
    ...(hurts && { harms: hurts, damage: amount }),
  });
}

function flee(draft: Draft, party: string, by: string, chance: Chance): void {
  const quarry = [
    ...livingIn(draft, party).map(entrantFrom),
    ...followersOf(draft, party).map(({ name }) => ({ name, speed: AVERAGE_SPEED })),
  ];
  const entrants = quarry.map((one): Entrant => ({ ...one, side: 'quarry' }));
  startChase(
    draft,
    { ...BLANK_SETUP, entrants: [...entrants, { name: by, side: 'pursuer', speed: AVERAGE_SPEED }] },
    chance,
  );
}

export const takeOffer: Action<{ id: string; cause: Cause } & Pick<Offer, 'key' | 'target'>> = (
  draft,
  { id, cause, key, target },
  chance,
) => {
  const travel = draft.get(KuyamaTravel, id);
  const { party } = draft.get(Journey, travel.journey);
  const offer =
    offersFor(draft, travel, cause).find((one) => one.key === key && one.target === target) ??
    refuse('That has already been applied.');
  const { effect, name, amount, target: on = '' } = offer;
  draft.update(KuyamaTravel, id, { taken: [...travel.taken, key] });
  switch (effect.does) {
    case 'afflict':
      remember(draft, party, effect, offer);
      if (effect.key === 'exhausted') draft.update(KuyamaTravel, id, { sleepless: true });
      break;
    case 'spoil':
      if (on === 'rations') takeRations(draft, party, amount);
      else draft.update(Party, party, { provisions: larderOf(draft, party).provisions - 1 });
      break;
    case 'lame':
      draft.update(Mouth, on, { mount: true, lamed: true });
      draft.update(KuyamaTravel, id, { lamed: true });
      break;
    case 'lose-item': {
      const { quantity } = draft.get(Item, on);
      if (quantity > 1) draft.update(Item, on, { quantity: quantity - 1 });
      else dropItem(draft, on);
      break;
    }
    case 'find':
      addItem(draft, { owner: on, name });
      break;
    case 'speed':
      draft.update(KuyamaTravel, id, { times: effect.times });
      break;
    case 'chase':
      flee(draft, party, effect.by, chance);
      break;
    case 'food':
      draft.update(KuyamaTravel, id, { fed: true });
  }
  return { text: offer.label };
};
