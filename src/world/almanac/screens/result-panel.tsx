import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { findResult, tablesIn } from '../../../tools';
import { Button, go } from '../../../ui';
import { mapPathOf } from '../rules/pages';
import { placeOfResult, placeTypeOf, putOnMap } from '../rules/results';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const result = findResult(records, id);
  if (!result || !placeTypeOf(result.line)) return null;
  const placed = placeOfResult(records, result);
  if (placed) return <Button to={mapPathOf(placed)}>Show on the map</Button>;
  const put = (): void =>
    act(putOnMap, { id: result.id, tables: tablesIn(records) }, ({ place }) => go(mapPathOf(place)));
  return <Button onClick={put}>Put on the map</Button>;
}
