import type { VNode } from 'preact';
import { LINE_LIMIT } from '../../../engine';
import { act } from '../../../store';
import { Button, Sheet, type SheetHandle, sheet, TextField } from '../../../ui';
import type { Portent } from '../records';
import { editPortent, removePortent } from '../rules/fronts';

export const portentSheet: SheetHandle = sheet('portent');

export function PortentSheet({ portent: { id, text } }: { portent: Portent }): VNode {
  const dock = (
    <>
      <Button look="danger" onClick={() => act(removePortent, id, portentSheet.close)}>
        Remove
      </Button>
      <Button look="main" onClick={portentSheet.close}>
        Done
      </Button>
    </>
  );
  return (
    <Sheet of={portentSheet} title="Portent" dock={dock}>
      <TextField
        id={`${id}/text`}
        label="Portent"
        hideLabel
        required
        lines={3}
        limit={LINE_LIMIT}
        value={text}
        onCommit={(typed) => act(editPortent, { id, text: typed })}
      />
    </Sheet>
  );
}
