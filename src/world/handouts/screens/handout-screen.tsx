import type { VNode } from 'preact';
import { NOTE_LIMIT, recordKey } from '../../../engine';
import { act, records } from '../../../store';
import {
  Button,
  go,
  isPlayer,
  Mentions,
  MenuRow,
  MissingRecord,
  NoteField,
  PictureField,
  PictureView,
  Screen,
  type ScreenProps,
  showToTable,
  TextField,
} from '../../../ui';
import { Handout } from '../records';
import {
  changeHandout,
  type HandoutChange,
  handoutRoute,
  handoutTitle,
  removeHandout,
} from '../rules/handouts';
import { HandoutText } from './handout-text';
import { Recipients } from './recipients';

function Editor({ handout }: { handout: Handout }): VNode {
  const { id } = handout;
  const change = (fields: HandoutChange): void => act(changeHandout, { id, ...fields });
  return (
    <div class="panes">
      <div class="stack">
        <TextField
          id={`${id}/title`}
          label="Title"
          value={handout.title}
          onCommit={(title) => change({ title })}
        />
        <PictureField
          picture={handout.picture}
          alt={handoutTitle(handout)}
          onChange={(picture) => change({ picture })}
        />
        <TextField
          id={`${id}/text`}
          label="Text"
          hint="Players see the title, the picture and this."
          lines={4}
          limit={NOTE_LIMIT}
          value={handout.text}
          onCommit={(text) => change({ text })}
        />
      </div>
      <div class="stack">
        <Recipients handout={handout} />
        <NoteField
          id={`${id}/notes`}
          label="Secret notes"
          lines={3}
          value={handout.notes}
          onCommit={(notes) => change({ notes })}
        />
        <Mentions of={recordKey(handout)} />
      </div>
    </div>
  );
}

export default function HandoutScreen({ params }: ScreenProps): VNode {
  const handout = records.find(Handout, params.id);
  if (!handout) return <MissingRecord what="handout" back="/handouts" />;
  const { id, picture, text } = handout;
  const title = handoutTitle(handout);
  const show = `${handoutRoute(id)}/show`;
  if (isPlayer.value)
    return (
      <Screen title={title} back="/handouts" button={{ text: 'Full screen', to: show }}>
        {picture && <PictureView class="handouts-picture" picture={picture} alt={title} />}
        {text && <HandoutText text={text} />}
      </Screen>
    );
  const showLinked = showToTable.value;
  const remove = (): void => act(removeHandout, id, () => go('/handouts', { replace: true }));
  return (
    <Screen
      title={title}
      back="/handouts"
      menu={<MenuRow icon="remove" title="Remove this handout" onClick={remove} />}
      dock={
        <>
          {showLinked && (
            <Button onClick={() => showLinked({ type: 'handout', id })}>Show to the table</Button>
          )}
          <Button look="main" icon="gi:spyglass" to={show}>
            Show
          </Button>
        </>
      }
    >
      <Editor handout={handout} />
    </Screen>
  );
}
