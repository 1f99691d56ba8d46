import type { VNode } from 'preact';
import { act } from '../../../store/client';
import { Button } from '../../../ui/button';
import { go, sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { menuSheet } from '../../../ui/screen';
import { Sheet } from '../../../ui/sheet';
import { Slot } from '../../../ui/slot';
import { TextField } from '../../../ui/text-field';
import type { Dungeon } from '../records';
import { deleteDungeon, renameDungeon } from '../rules/dungeon';
import { stockDungeon } from '../rules/stock';
import { StyleRow } from './ink/menu';
import { grinderSheet } from './meatgrinder-sheet';

const renaming = sheet('rename');

export function DungeonMenu({ id }: { id: string }): VNode {
  const rename = (): void => {
    menuSheet.close();
    renaming.open();
  };
  const remove = (): void => act(deleteDungeon, id, () => go('/dungeons', { replace: true }));
  return (
    <>
      <Row
        icon="gi:open-treasure-chest"
        title="Stock every room"
        detail="Or leave each until the party arrives"
        onClick={() => {
          menuSheet.close();
          act(stockDungeon, id);
        }}
      />
      <Row
        icon="gi:torch"
        title="Lights and events"
        onClick={() => {
          menuSheet.close();
          grinderSheet.open();
        }}
      />
      <Slot name="dungeon-menu" id={id} />
      <Row icon="gi:treasure-map" title="Edit the map" to={`/tarot/${id}/edit`} />
      <Row icon="gi:scroll-unfurled" title="Print or export" to={`/tarot/${id}/print`} />
      <Row icon="gi:card-random" title="Deal another" detail="This one is kept" to="/deal" />
      <StyleRow id={id} />
      <Row icon="edit" title="Rename" onClick={rename} />
      <Row icon="remove" title="Delete this dungeon" onClick={remove} />
    </>
  );
}

export function RenameSheet({ dungeon: { id, name } }: { dungeon: Dungeon }): VNode | null {
  if (!renaming.value) return null;
  return (
    <Sheet of={renaming} title="Rename">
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
