import type { VNode } from 'preact';
import { NOTATION_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Input, Sheet, type SheetHandle, sheet, TextField, useDraft } from '../../../ui';
import { Favourite } from '../records';
import { addFavourite, changeFavourite, removeFavourite } from '../rules/favourites';
import { pool, setPool } from './pool';
import { tab } from './tabs';

/** Open on a favourite's id, or on `new`. */
export const favouriteSheet: SheetHandle = sheet('favourite');

const NOTATION = { label: 'Dice', literal: true, placeholder: '2d6+1', limit: NOTATION_LIMIT };

export function FavouriteSheet(): VNode | null {
  if (favouriteSheet.value === 'new') return <NewFavourite />;
  const favourite = records.find(Favourite, favouriteSheet.value);
  if (!favourite) return null;
  const { id } = favourite;
  const remove = (
    <Button look="danger" icon="remove" onClick={() => act(removeFavourite, id, favouriteSheet.close)}>
      Remove
    </Button>
  );
  return (
    <Sheet of={favouriteSheet} title="Favourite" dock={remove}>
      <TextField
        id={`${id}/name`}
        label="Name"
        required
        value={favourite.name}
        onCommit={(name) => act(changeFavourite, { id, name })}
      />
      <TextField
        {...NOTATION}
        id={`${id}/notation`}
        required
        value={favourite.notation}
        onCommit={(notation) => act(changeFavourite, { id, notation })}
      />
    </Sheet>
  );
}

function NewFavourite(): VNode {
  const [name, setName] = useDraft('favourite-name', '');
  const add = (): void =>
    act(addFavourite, { name, notation: pool.value }, () => {
      setName(undefined);
      tab.value = 'saved';
      favouriteSheet.close();
    });
  return (
    <Sheet of={favouriteSheet} title="New favourite" button={{ text: 'Add', onClick: add }}>
      <Input label="Name" placeholder="Hack and slash" value={name} onInput={setName} onEnter={add} />
      <Input {...NOTATION} value={pool.value} onInput={setPool} onEnter={add} />
    </Sheet>
  );
}
