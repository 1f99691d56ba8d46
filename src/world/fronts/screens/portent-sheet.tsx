import type { VNode } from 'preact';
import { LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, EditSheet, type SheetHandle, sheet, TextField } from '../../../ui';
import { Danger, type Portent } from '../records';
import { assignPortent, editPortent, movePortent, portentsOf, removePortent } from '../rules/portents';

export const portentSheet: SheetHandle = sheet('portent');

export function PortentSheet({ portent }: { portent: Portent }): VNode {
  const { id, text, front, danger = '' } = portent;
  const portents = portentsOf(records, portent);
  const at = portents.findIndex((other) => other.id === id);
  const dangers = records.where(Danger, 'front', front).map((each) => [each.id, each.name] as const);
  return (
    <EditSheet
      of={portentSheet}
      title={`Portent ${at + 1} of ${portents.length}`}
      onRemove={() => act(removePortent, id, portentSheet.close)}
    >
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
      <div class="cluster">
        <Button icon="up" disabled={at === 0} onClick={() => act(movePortent, { id, by: -1 })}>
          Sooner
        </Button>
        <Button
          icon="down"
          disabled={at === portents.length - 1}
          onClick={() => act(movePortent, { id, by: 1 })}
        >
          Later
        </Button>
      </div>
      {dangers.length > 0 && (
        <Choice
          label="A portent of"
          options={[...dangers, ['', 'The whole front']]}
          value={danger}
          onChoose={(chosen) => chosen !== danger && act(assignPortent, { id, danger: chosen || undefined })}
        />
      )}
    </EditSheet>
  );
}
