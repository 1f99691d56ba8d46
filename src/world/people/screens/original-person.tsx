import type { VNode } from 'preact';
import { Foe } from '../../../characters';
import { records } from '../../../store';
import { Person } from '../records';
import { PersonRow } from './person-row';

/** The person who became the follower or foe with this id. */
export default function OriginalPerson({ id }: { id: string }): VNode | null {
  const group = records.find(Foe, id)?.group;
  const [person] = group ? records.where(Person, 'foe', group) : records.where(Person, 'follower', id);
  return person ? (
    <div class="rows">
      <PersonRow person={person} />
    </div>
  ) : null;
}
