import type { VNode } from 'preact';
import { edit, keyOf, LINE_LIMIT, recordKey } from '../../../engine';
import { act, records } from '../../../store';
import { EditSheet, IconButton, LinkPicker, LinkRow, Row, sheet, TextField } from '../../../ui';
import { type Person, Tie } from '../records';
import { addTie, removeTie } from '../rules/ties';

const pickerSheet = sheet('tie-to');
const tieSheet = sheet('tie');

export function Ties({ person }: { person: Person }): VNode {
  const open = records.find(Tie, tieSheet.value);
  return (
    <>
      <div class="rows">
        {records.where(Tie, 'person', person.id).map((tie) => (
          <LinkRow key={tie.id} link={tie} detail={tie.text}>
            <IconButton
              icon="edit"
              caption="Edit"
              label={`Edit the tie to ${tie.name}`}
              onClick={() => tieSheet.open(tie.id)}
            />
          </LinkRow>
        ))}
        <Row icon="plus" title="Add a tie" onClick={() => pickerSheet.open()} />
      </div>
      {pickerSheet.value && (
        <LinkPicker
          of={pickerSheet}
          title={`Tie ${person.name} to`}
          accepts={(item) => keyOf(item) !== recordKey(person)}
          onChoose={(to) => act(addTie, { person: person.id, to }, ({ id }) => tieSheet.open(id))}
        />
      )}
      {open && (
        <EditSheet
          of={tieSheet}
          title={`Tie to ${open.name}`}
          onRemove={() => act(removeTie, open.id, tieSheet.close)}
        >
          <TextField
            id={`${open.id}/text`}
            label="What ties them"
            placeholder="Sister, creditor, sworn enemy"
            limit={LINE_LIMIT}
            value={open.text}
            onCommit={(text) => act(edit(Tie, open.id, { text }, `Changed a tie of ${person.name}`))}
          />
        </EditSheet>
      )}
    </>
  );
}
