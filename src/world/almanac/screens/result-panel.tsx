import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { findResult } from '../../../tools/fates/rules/results';
import { tablesIn } from '../../../tools/tables/rules/registry';
import { Button } from '../../../ui/button';
import { go } from '../../../ui/navigation';
import { mapPathOf } from '../rules/pages';
import { placeTypeOf, putOnMap } from '../rules/results';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const result = findResult(records, id)?.line;
  if (!result || !placeTypeOf(result)) return null;
  return (
    <Button
      onClick={() =>
        act(putOnMap, { result, tables: tablesIn(records) }, ({ place }) => go(mapPathOf(place)))
      }
    >
      Put on the map
    </Button>
  );
}
