import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { builtInTables, findResult } from '../../../tools';
import { Button, go } from '../../../ui';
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
