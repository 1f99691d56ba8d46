import type { VNode } from 'preact';
import { builtInShelf } from '../../../catalogue/tables';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { go } from '../../../ui/navigation';
import { shownResult } from '../../fates/rules';
import { shapeMonster } from '../rules/maker';
import { creatureIn, recipeFrom } from '../rules/seed';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const line = shownResult(records, id)?.line;
  if (!line || !creatureIn(line)) return null;
  return (
    <Button
      onClick={() =>
        act(shapeMonster, recipeFrom(line, builtInShelf), (made) => go(`/monsters/new?id=${made.id}`))
      }
    >
      Make it a monster
    </Button>
  );
}
