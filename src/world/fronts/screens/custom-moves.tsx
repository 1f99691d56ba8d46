import type { VNode } from 'preact';
import { CustomMove } from '../../../characters';
import { ABILITIES, BAND_ORDER, BANDS, type Band, edit, type Fields, LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { AddField, Button, Choice, EditSheet, Row, sheet, TextField } from '../../../ui';
import { addCustomMove, removeCustomMove } from '../rules/fronts';

const editSheet = sheet('custom-move');
const ROLLS = [['', 'Nothing'] as const, ...ABILITIES.map((one) => [one, `+${one.toUpperCase()}`] as const)];

function CustomMoveSheet({ move }: { move: CustomMove }): VNode {
  const { id, name, ability } = move;
  const change = (patch: Partial<Fields<CustomMove>>): void =>
    act(edit(CustomMove, id, patch, `Changed the move ${patch.name ?? name}`));
  const line = (key: Band | 'text', label: string): VNode => (
    <TextField
      key={key}
      id={`${id}/${key}`}
      label={label}
      lines={2}
      limit={LINE_LIMIT}
      value={move[key] ?? ''}
      onCommit={(text) => change({ [key]: text })}
    />
  );
  return (
    <EditSheet of={editSheet} title="Custom move" onRemove={() => act(removeCustomMove, id, editSheet.close)}>
      <TextField id={`${id}/name`} label="Name" required value={name} onCommit={(name) => change({ name })} />
      {line('text', 'When it happens')}
      <Choice
        label="Roll"
        options={ROLLS}
        value={ability ?? ''}
        onChoose={(chosen) => change({ ability: chosen || undefined })}
      />
      {ability && BAND_ORDER.map((band) => line(band, `On ${BANDS[band].range}`))}
    </EditSheet>
  );
}

export function CustomMoves({ front }: { front: string }): VNode {
  const open = records.find(CustomMove, editSheet.value);
  return (
    <>
      <h2 class="heading">Custom moves</h2>
      <div class="rows">
        {records.where(CustomMove, 'front', front).map(({ id, name, text, ability }) => (
          <Row key={id} title={name} detail={text} onClick={() => editSheet.open(id)}>
            {ability && (
              <Button label={`Roll ${name} +${ability.toUpperCase()}`} onClick={() => sheet('move').open(id)}>
                +{ability.toUpperCase()}
              </Button>
            )}
          </Row>
        ))}
      </div>
      <AddField
        id={front}
        what="a move’s name"
        onAdd={(name, clear) =>
          act(addCustomMove, { front, name }, ({ id }) => {
            clear();
            editSheet.open(id);
          })
        }
      />
      {open && <CustomMoveSheet move={open} />}
    </>
  );
}
