import { Follower } from '../../../characters/followers/records';
import { Item, Mouth } from '../../../characters/party/records';
import { larderOf } from '../../../characters/party/rules/food';
import { livingIn } from '../../../characters/party/rules/parties';
import { type Effect, type Effects, REPAIRS } from '../../../content/kuyama/travel/effects';
import { tables } from '../../../content/kuyama/travel/tables';
import type { Records } from '../../../engine/records';
import { childOf, rowOf } from '../../../engine/tables/result';
import { fillSlots } from '../../../engine/tables/table';
import { counted } from '../../../engine/words';
import { Journey } from '../../journey/records';
import type { KuyamaTravel } from '../records';
import type { DailyRoll } from './day';
import { isByBoat, PACES } from './pace';

export type Cause = DailyRoll | 'push';

/** A consequence that one tap applies. Offers that share a `key` are alternatives. */
export interface Offer {
  key: string;
  label: string;
  effect: Effect;
  /** What it is called, where that is worth remembering. */
  name: string;
  /** The character, mouth or item that it falls on. For spoilage, which counter. */
  target?: string;
  /** The row's inner roll. */
  amount: number;
}

function effectsOf(travel: KuyamaTravel, cause: Cause): Effects {
  if (cause === 'push') {
    if (!travel.push || travel.handled !== false || !PACES[travel.pace].test) return [];
    return [isByBoat(travel) ? REPAIRS : { does: 'lame' }];
  }
  const line = travel[cause];
  const table = tables.find(({ id }) => line && 'table' in line.link && line.link.table === id);
  return (line && table && rowOf(table, line)?.effect) || [];
}

/** `apart` tells those that may be taken beside each other. */
type Option = [label: string, target?: string, apart?: string];

function optionsFor(records: Records, party: string, effect: Effect, name: string, amount: number): Option[] {
  const people = livingIn(records, party);
  const mouths = records.where(Mouth, 'party', party);
  switch (effect.does) {
    case 'afflict': {
      if (effect.on === 'party') return [[name]];
      const victims = effect.on === 'anyone' ? [...people, ...mouths] : people;
      return victims.map((one) => [`${one.name}: ${name}`, one.id, effect.on === 'character' ? one.id : '']);
    }
    case 'spoil': {
      const { rations, provisions } = larderOf(records, party);
      const lost = Math.min(amount, rations);
      const options: Option[] = lost > 0 ? [[`Lose ${counted(lost, 'ration')}`, 'rations']] : [];
      return provisions > 0 ? [...options, ['Lose 1 provision', 'provisions']] : options;
    }
    case 'lame': {
      // Where none is marked as a mount, any mouth but a follower's may be one.
      const mounts = mouths.some(({ mount }) => mount)
        ? mouths.filter(({ mount }) => mount)
        : mouths.filter(({ id }) => records.where(Follower, 'mouth', id).length === 0);
      return mounts.filter(({ lamed }) => !lamed).map((one) => [`${one.name} is lamed`, one.id]);
    }
    case 'lose-item':
      return people.flatMap((one) =>
        records
          .where(Item, 'owner', one.id)
          .filter(({ quantity }) => quantity > 0)
          .map((item): Option => [`${one.name} loses: ${item.name}`, item.id, one.id]),
      );
    case 'find':
      return people.map((one) => [`${one.name} takes: ${name.split(' (')[0]}`, one.id]);
    case 'speed':
      return [[effect.times ? 'Double speed today' : 'Lose the day']];
    case 'chase':
      return people.length > 0 ? [[`Start a chase: ${effect.by}`]] : [];
    case 'food':
      return [['Eat it tonight']];
  }
}

/** What may still be applied of a result. */
export function offersFor(records: Records, travel: KuyamaTravel, cause: Cause): Offer[] {
  const { party, day } = records.get(Journey, travel.journey);
  const line = cause === 'push' ? undefined : travel[cause];
  const inner = line && childOf(line, 'n');
  // A number that was typed over has no total.
  const amount = Math.max(0, inner?.total ?? (Number.parseInt(inner?.text ?? '', 10) || 0));
  return effectsOf(travel, cause)
    .flatMap((effect, at) => {
      const name = fillSlots('name' in effect ? effect.name : '', (slot) =>
        String(slot === 'today' ? day : day + 1),
      );
      return optionsFor(records, party, effect, name, amount).map(([label, target, apart = '']) => ({
        key: `${cause}/${at}/${apart}`,
        label,
        effect,
        name,
        target,
        amount,
      }));
    })
    .filter(({ key }) => !travel.taken.includes(key));
}
