import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { Choice } from '../../../ui';
import { almanacPageOf, writeAlmanacPage } from '../../almanac/rules/pages';
import { Place } from '../../places/records';
import { Front } from '../records';

export default function SignChoice({ id: place }: { id: string }): VNode | null {
  if (records.find(Place, place)?.type !== 'sign') return null;
  const chosen = almanacPageOf(records, place)?.front;
  return (
    <Choice
      label="A sign of"
      options={records.all(Front).map(({ id, name }) => [id, name] as const)}
      value={chosen}
      onChoose={(front) => act(writeAlmanacPage, { place, front: front === chosen ? undefined : front })}
    />
  );
}
