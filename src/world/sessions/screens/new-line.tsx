import type { VNode } from 'preact';
import { NOTE_LIMIT } from '../../../engine';
import { act } from '../../../store';
import { Button, NoteInput, useDraft } from '../../../ui';
import { addRecapLine } from '../rules/recap';

export function NewLine({ session }: { session: string }): VNode {
  const [text, setText] = useDraft(`${session}/line`, '');
  const add = (shown: boolean): void => act(addRecapLine, { session, text, shown }, () => setText(undefined));
  return (
    <>
      <NoteInput
        label="Add to the recap"
        hideLabel
        placeholder="What else happened? @ links"
        lines={2}
        limit={NOTE_LIMIT}
        value={text}
        onInput={setText}
      />
      <div class="cluster">
        <Button onClick={() => add(false)}>Add as a secret</Button>
        <Button onClick={() => add(true)}>Add for all</Button>
      </div>
    </>
  );
}
