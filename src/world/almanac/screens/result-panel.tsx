import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { findResult, tablesIn } from '../../../tools';
import { Button, go } from '../../../ui';
import { mapPathOf } from '../rules/pages';
import { placeTypeOf, putOnMap } from '../rules/results';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const result = findResult(records, id)?.line;
  if (!result || !placeTypeOf(result)) return null;
  const put = (): void =>
    act(putOnMap, { result, tables: tablesIn(records) }, ({ place }) => go(mapPathOf(place)));
  return <Button onClick={put}>Put on the map</Button>;
}
