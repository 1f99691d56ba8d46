import type { VNode } from 'preact';
import { edit } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { IconButton, ResultTree, Sheet, type SheetHandle, sheet, TextField } from '../../../ui';
import { Depths } from '../records';
import { reviseFoundation, rollName } from '../rules/dungeon';

export const foundationSheet: SheetHandle = sheet('foundation');

export function FoundationSheet({ dungeon: { id, name, foundation } }: { dungeon: Depths }): VNode {
  const tables = tablesIn(records);
  return (
    <Sheet of={foundationSheet} title="Name and foundation">
      <div class="depths-field">
        <TextField
          id={`${id}/name`}
          label="Name"
          required
          value={name}
          onCommit={(name) => act(edit(Depths, id, { name }, `Named the dungeon ${name}`))}
        />
        <IconButton
          icon="again"
          caption="Roll"
          label="Roll a name"
          onClick={() => act(rollName, { id, tables })}
        />
      </div>
      <ResultTree
        editor={sheet('line')}
        id={id}
        result={foundation}
        tables={tables}
        onRevise={(path, revision) => act(reviseFoundation, { id, tables, path, revision })}
      />
    </Sheet>
  );
}
