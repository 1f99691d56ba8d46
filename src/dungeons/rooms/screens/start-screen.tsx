import type { VNode } from 'preact';
import type { Picture } from '../../../engine';
import { act } from '../../../store';
import { go, Input, PictureButtons, Screen, useDraft } from '../../../ui';
import { startDungeon } from '../rules/own-dungeon';
import { chosenRealm, RealmChoice } from './realms/realm-choice';

export default function StartScreen(): VNode {
  const [name, setName] = useDraft('tarot/own-name', '');
  const start = (picture?: Picture): void =>
    act(startDungeon, { name, realm: chosenRealm(), picture }, ({ dungeon }) => {
      setName(undefined);
      go(`/tarot/${dungeon}/edit`, { replace: true });
    });
  return (
    <Screen title="Your own dungeon" back="/dungeons" button={{ text: 'Blank map', onClick: () => start() }}>
      <Input label="Name" placeholder="Leave it empty to roll one" value={name} onInput={setName} />
      <h2 class="heading">Its Meatgrinder, and rooms to draw</h2>
      <RealmChoice />
      <h2 class="heading">Start from a picture, and pin rooms on it</h2>
      <PictureButtons onPicture={start} />
    </Screen>
  );
}
