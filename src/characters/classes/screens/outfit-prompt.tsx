import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { awaitsOutfit } from '../rules/outfit';

export default function OutfitPrompt({ id }: { id: string }): VNode | null {
  if (!awaitsOutfit(records, id)) return null;
  return (
    <div class="rows">
      <Row
        icon="gi:knapsack"
        title="Finish the class"
        detail="Looks, starting gear, choices and bonds"
        to={`/new-character?graduate=${id}`}
      />
    </div>
  );
}
