import type { VNode } from 'preact';
import { edit, NOTE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, IconButton, Input, TextField, useDraft } from '../../../ui';
import { FurtherMove } from '../../compendium/records';
import type { Character } from '../../party/records';
import { addFurtherMove, removeFurtherMove } from '../rules/advance';

export function FurtherMoves({ character: { id, name } }: { character: Character }): VNode {
  const [typed, setTyped] = useDraft(`${id}/further-move`, '');
  const add = (): void => act(addFurtherMove, { id, name: typed }, () => setTyped(undefined));
  return (
    <>
      {records.where(FurtherMove, 'character', id).map((move) => (
        <div key={move.id} class="levels-line">
          <TextField
            id={`${move.id}/text`}
            label={move.name}
            placeholder="What it does"
            lines={2}
            limit={NOTE_LIMIT}
            value={move.text}
            onCommit={(text) => act(edit(FurtherMove, move.id, { text }, `${name}: ${move.name} reworded`))}
          />
          <IconButton
            icon="remove"
            caption="Remove"
            label={`Remove ${move.name}`}
            onClick={() => act(removeFurtherMove, move.id)}
          />
        </div>
      ))}
      <div class="levels-line">
        <Input label="Further move or spell" value={typed} onInput={setTyped} onEnter={add} />
        <Button label="Note the move" onClick={add}>
          Note
        </Button>
      </div>
    </>
  );
}
