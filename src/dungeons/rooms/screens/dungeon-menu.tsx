import type { VNode } from 'preact';
import { act } from '../../../store';
import {
  Button,
  go,
  Mentions,
  MenuRow,
  menuSheet,
  Row,
  Sheet,
  ShowToTableRow,
  Slot,
  sheet,
  TextField,
} from '../../../ui';
import type { Dungeon } from '../records';
import { leaveDungeon } from '../rules/crawl';
import { deleteDungeon, renameDungeon, switchStyle } from '../rules/dungeon';
import { stockDungeon } from '../rules/stock';

import { meatgrinderSheet } from './meatgrinder-sheet';

const renameSheet = sheet('rename');

export function DungeonMenu({ dungeon: { id, inked, own, party } }: { dungeon: Dungeon }): VNode {
  const remove = (): void => act(deleteDungeon, id, () => go('/dungeons', { replace: true }));
  return (
    <>
      <ShowToTableRow type="dungeon" id={id} />
      <MenuRow
        icon="gi:open-treasure-chest"
        title="Stock every room"
        detail="Or leave each until the party arrives"
        onClick={() => act(stockDungeon, id)}
      />
      <MenuRow icon="gi:torch" title="Lights and events" onClick={() => meatgrinderSheet.open()} />
      <Slot name="dungeon-menu" id={id} />
      {party && (
        <MenuRow
          icon="gi:stairs"
          title="Leave the dungeon"
          detail="It is kept as it is"
          onClick={() => act(leaveDungeon, id)}
        />
      )}
      <Row icon="gi:treasure-map" title="Edit the map" to={`/tarot/${id}/edit`} />
      <Row icon="gi:scroll-unfurled" title="Print or export" to={`/tarot/${id}/print`} />
      <Row
        icon="gi:card-random"
        title={own ? 'Deal a dungeon' : 'Deal another'}
        detail="This one is kept"
        to="/deal"
      />
      {!own && (
        <Row
          icon="gi:quill-ink"
          title={inked ? 'Show as cards' : 'Show in ink'}
          onClick={() => act(switchStyle, id, menuSheet.close)}
        />
      )}
      <MenuRow icon="edit" title="Rename" onClick={() => renameSheet.open()} />
      <Row icon="remove" title="Delete this dungeon" onClick={remove} />
      <Mentions folded of={`/tarot/${id}`} />
    </>
  );
}

export function RenameSheet({ dungeon: { id, name } }: { dungeon: Dungeon }): VNode | null {
  if (!renameSheet.value) return null;
  return (
    <Sheet of={renameSheet} title="Rename">
      <TextField
        id={`${id}/name`}
        label="Name"
        value={name}
        required
        onCommit={(typed) => act(renameDungeon, { id, name: typed })}
      />
      <Button icon="again" onClick={() => act(renameDungeon, { id })}>
        Roll a name
      </Button>
    </Sheet>
  );
}
