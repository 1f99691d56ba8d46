import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { go, Row } from '../../../ui';
import { Person } from '../../people/records';
import { Handout } from '../records';
import { addHandout, HANDOUT_ICON, handoutRoute } from '../rules/handouts';

/** On a person's screen: makes their picture a handout, or leads to the one that it is. */
export default function PersonRow({ id }: { id: string }): VNode | null {
  const { name, picture } = records.find(Person, id) ?? {};
  if (!name || !picture) return null;
  const made = records.all(Handout).find((handout) => handout.picture?.hash === picture.hash);
  const make = (): void =>
    act(addHandout, { title: name, picture }, (handout) => go(handoutRoute(handout.id)));
  return made ? (
    <Row class="rows" icon={HANDOUT_ICON} title="Their handout" to={handoutRoute(made.id)} />
  ) : (
    <Row
      class="rows"
      icon={HANDOUT_ICON}
      title="Make a handout"
      detail="Their name and picture"
      onClick={make}
    />
  );
}
