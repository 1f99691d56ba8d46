import type { Outcome } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import type { Tweak } from '../../../engine/moves';
import type { Records } from '../../../engine/records';
import { Character } from '../../party/records';
import { livingIn } from '../../party/rules/parties';
import { Learned, Orders } from '../records';
import { knownBy } from './learn';

export interface Offered extends Tweak {
  name: string;
  on: boolean;
  /** Absent for a Leader's orders. */
  learned?: Learned;
}

/** All that could change this roll by a character or a follower. A bare roll has no `move`. */
export function tweaksOffered(
  records: Records,
  id: string,
  move = '',
  party = records.find(Character, id)?.party,
): Offered[] {
  const owners = new Set([id, ...(party ? livingIn(records, party).map((member) => member.id) : [])]);
  const learnt = [...owners]
    .flatMap((owner) => knownBy(records, owner))
    .flatMap(({ learned, move: source }) =>
      (source.tweaks ?? [])
        .filter(
          ({ anyone, moves }) => (anyone || learned.character === id) && (moves?.includes(move) ?? true),
        )
        .map(({ name = source.name, ...tweak }) => ({
          ...tweak,
          name,
          learned,
          on: !tweak.when || learned.confirmed.includes(name),
        })),
    );
  return [
    ...learnt,
    ...records
      .where(Orders, 'who', id)
      .map(({ lasting }) => ({ name: 'Give Orders', by: 1, lasting, on: true })),
  ];
}

/** Those that do change it. None counts twice. */
export function tweaksOn(records: Records, id: string, move?: string, party?: string): Offered[] {
  const on = tweaksOffered(records, id, move, party).filter((tweak) => tweak.on);
  return on.filter((tweak) => on.find(({ name }) => name === tweak.name) === tweak);
}

export function confirm(draft: Draft, { id, name, on }: { id: string; name: string; on: boolean }): Outcome {
  const others = draft.get(Learned, id).confirmed.filter((one) => one !== name);
  draft.update(Learned, id, { confirmed: on ? [...others, name] : others });
  return { text: `${name} ${on ? 'applies' : 'no longer applies'}` };
}

/** After a roll: whatever was good for only one is used up. */
export function spendTweaks(draft: Draft, id: string, move?: string, party?: string): void {
  for (const { learned, name, when, on, lasting } of tweaksOffered(draft, id, move, party))
    if (learned && when && on && !lasting) confirm(draft, { id: learned.id, name, on: false });
  for (const orders of draft.where(Orders, 'who', id)) if (!orders.lasting) draft.remove(Orders, orders.id);
}
