import type { VNode } from 'preact';
import { NOTE_LIMIT } from '../../../engine';
import { act, store } from '../../../store';
import { Button, Input, useDraft } from '../../../ui';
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
      <Input
        label="New note"
        hideLabel
        placeholder="A name, a debt, a promise…"
        lines={2}
        limit={NOTE_LIMIT}
        value={text}
        onInput={setText}
      />
      <Button look="main" onClick={add}>
        Add note
      </Button>
    </div>
  );
}
