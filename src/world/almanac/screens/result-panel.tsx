import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { shownResult } from '../../../tools/fates/rules';
import { tablesIn } from '../../../tools/tables/registry';
import { Button } from '../../../ui/button';
import { go } from '../../../ui/navigation';
import { mapAddress } from '../rules/pages';
import { placeTypeOf, putOnMap } from '../rules/results';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const line = shownResult(records, id)?.line;
  if (!line || !placeTypeOf(line)) return null;
  return (
    <Button
      onClick={() => act(putOnMap, { line, shelf: tablesIn(records) }, ({ place }) => go(mapAddress(place)))}
    >
      Put on the map
    </Button>
  );
}
