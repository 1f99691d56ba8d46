import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { shownResult } from '../../../tools/fates/rules';
import { builtInTables } from '../../../tools/tables/registry';
import { Button } from '../../../ui/button';
import { go } from '../../../ui/navigation';
import { shapeMonster } from '../rules/maker';
import { creatureIn, recipeFrom } from '../rules/seed';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const line = shownResult(records, id)?.line;
  if (!line || !creatureIn(line)) return null;
  return (
    <Button
      onClick={() =>
        act(shapeMonster, recipeFrom(line, builtInTables), (made) => go(`/monsters/new?id=${made.id}`))
      }
    >
      Make it a monster
    </Button>
  );
}
