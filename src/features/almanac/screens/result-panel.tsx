import type { VNode } from 'preact';
import { shelfIn } from '../../../catalogue/tables';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { go } from '../../../ui/navigation';
import { shownResult } from '../../fates/rules';
import { mapAddress } from '../rules/pages';
import { placeTypeOf, putOnMap } from '../rules/results';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const line = shownResult(records, id)?.line;
  if (!line || !placeTypeOf(line)) return null;
  return (
    <Button
      onClick={() => act(putOnMap, { line, shelf: shelfIn(records) }, ({ place }) => go(mapAddress(place)))}
    >
      Put on the map
    </Button>
  );
}
