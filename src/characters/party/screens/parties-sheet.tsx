import type { VNode } from 'preact';
import { counted, edit } from '../../../engine';
import { act, records } from '../../../store';
import { IconButton, Row, Sheet, type SheetHandle, sheet, TextField } from '../../../ui';
import { Party } from '../records';
import { activeParty, livingCharactersIn } from '../rules/parties';
import { createParty, disbandParty, switchParty } from '../rules/roster';
import { NameForm } from './name-form';

export const partiesSheet: SheetHandle = sheet('parties');

export function PartiesSheet(): VNode {
  const active = activeParty(records);
  return (
    <Sheet of={partiesSheet} title="Parties">
      {active && (
        <TextField
          id={`${active.id}/name`}
          label="This party’s name"
          required
          value={active.name}
          onCommit={(name) => act(edit(Party, active.id, { name }, `${active.name} is now called ${name}`))}
        />
      )}
      <div class="rows">
        {records.all(Party).map(({ id, name }) => (
          <Row
            key={id}
            icon="gi:three-friends"
            title={name}
            detail={counted(livingCharactersIn(records, id).length, 'character')}
            pressed={id === active?.id}
            onClick={() =>
              id === active?.id ? partiesSheet.close() : act(switchParty, id, partiesSheet.close)
            }
          >
            <IconButton
              icon="remove"
              caption="Disband"
              label={`Disband ${name}`}
              onClick={() => act(disbandParty, id)}
            />
          </Row>
        ))}
      </div>
      <NameForm
        id="party/new"
        label="New party"
        verb="Found"
        onName={(name, clear) =>
          act(createParty, name, () => {
            clear();
            partiesSheet.close();
          })
        }
      />
    </Sheet>
  );
}
