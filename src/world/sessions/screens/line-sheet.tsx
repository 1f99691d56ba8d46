import type { VNode } from 'preact';
import { act } from '../../../store';
import { Button, NoteField, Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import { isSecret, type RecapLine } from '../records';
import { dropRecapLine, rewordRecapLine, showRecapLine } from '../rules/recap';
import { TOPIC_LOOKS } from '../rules/topics';

export const lineSheet: SheetHandle = sheet('line');

export function LineSheet({ line }: { line: RecapLine }): VNode {
  const { id, topic, source, text, wording } = line;
  const dock = (
    <>
      <Button look="danger" onClick={() => act(dropRecapLine, id, lineSheet.close)}>
        Drop
      </Button>
      <Button look="main" onClick={lineSheet.close}>
        Done
      </Button>
    </>
  );
  return (
    <Sheet of={lineSheet} title={TOPIC_LOOKS[topic].name} dock={dock}>
      <NoteField
        id={`${id}/wording`}
        label="What happened"
        required={!source}
        lines={3}
        shared={!isSecret(line)}
        value={wording ?? text}
        onCommit={(typed) => act(rewordRecapLine, { id, text: typed })}
      />
      <div class="rows">
        <Toggle
          label="Secret"
          detail="Left out of the players’ recap"
          on={isSecret(line)}
          onChange={(secret) => act(showRecapLine, { id, shown: !secret })}
        />
      </div>
    </Sheet>
  );
}
