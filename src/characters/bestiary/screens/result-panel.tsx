import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { findResult } from '../../../tools/fates/rules/results';
import { builtInTables } from '../../../tools/tables/rules/registry';
import { Button } from '../../../ui/button';
import { go } from '../../../ui/navigation';
import { choicesFromResult, creatureIn } from '../rules/from-result';
import { saveMonster } from '../rules/maker';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const result = findResult(records, id)?.line;
  if (!result || !creatureIn(result)) return null;
  return (
    <Button
      onClick={() =>
        act(saveMonster, choicesFromResult(result, builtInTables), (made) =>
          go(`/monsters/new?id=${made.id}`),
        )
      }
    >
      Make it a monster
    </Button>
  );
}
