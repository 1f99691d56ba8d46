import type { VNode } from 'preact';
import { act, store } from '../../../store';
import { Button, NoteInput, useDraft } from '../../../ui';
import { addNote } from '../rules/notes';

export function NewNote({ onAdded }: { onAdded: () => void }): VNode {
  const [text, setText] = useDraft(`${store.campaign.value}/new-note`, '');
  const add = (): void =>
    act(addNote, { text, at: Date.now() }, () => {
      setText(undefined);
      onAdded();
    });
  return (
    <div class="field-row journal-composer">
      <NoteInput
        label="New note"
        hideLabel
        placeholder="A name, a debt, a promise… @ links"
        lines={2}
        value={text}
        onInput={setText}
      />
      <Button look="main" onClick={add}>
        Add note
      </Button>
    </div>
  );
}
