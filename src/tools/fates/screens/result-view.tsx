import type { VNode } from 'preact';
import { edit, plainNote, plainText, type TableRegistry } from '../../../engine';
import { act } from '../../../store';
import { Button, copyText, NoteField, PromptCard, ResultTree, type SheetHandle } from '../../../ui';
import { SavedResult } from '../records';
import { reviseResult, toggleKept } from '../rules/results';

export function ResultView({
  result,
  tables,
  editor,
}: {
  result: SavedResult;
  tables: TableRegistry;
  editor: SheetHandle;
}): VNode {
  const { id, line, kept, note } = result;
  return (
    <section class="stack" aria-label="Result">
      <PromptCard result={line} tables={tables}>
        <Button
          look="quiet"
          onClick={() => copyText(`${plainText(line)}\n${kept ? plainNote(note) : ''}`.trim())}
        >
          Copy
        </Button>
        <Button look="quiet" icon={kept ? 'check' : undefined} onClick={() => act(toggleKept, id)}>
          {kept ? 'Kept' : 'Keep'}
        </Button>
      </PromptCard>
      {kept && (
        <NoteField
          id={`${id}/note`}
          label="Note"
          hideLabel
          placeholder="A note: where it is, who knows of it"
          lines={2}
          value={note}
          onCommit={(note) =>
            act(edit(SavedResult, id, { note }, `Changed the note on a kept ${line.title}`))
          }
        />
      )}
      <ResultTree
        editor={editor}
        id={id}
        result={line}
        tables={tables}
        onRevise={(path, revision) => act(reviseResult, { tables, id, path, revision })}
      />
    </section>
  );
}
