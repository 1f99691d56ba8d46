import type { VNode } from 'preact';
import { recordKey } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import type { ScreenProps } from '../../../ui';
import {
  Button,
  Choice,
  go,
  Mentions,
  MenuRow,
  MissingRecord,
  NoteField,
  PictureButtons,
  PictureView,
  Screen,
  Slot,
} from '../../../ui';
import { Person } from '../records';
import { changePerson, type PersonPatch, removePerson } from '../rules/people';
import { PERSON_LINES, rollEmptyLines } from '../rules/rolls';
import { FollowerOrFoe } from './follower-or-foe';
import { Home } from './home';
import { PersonLines } from './lines';
import { Ties } from './ties';

const MARKS = [
  ['met', 'Met'],
  ['dead', 'Dead'],
] as const;

export default function PersonScreen({ params: { id = '' } }: ScreenProps): VNode {
  const person = records.find(Person, id);
  if (!person) return <MissingRecord what="person" back="/people" />;
  const { name, picture } = person;
  const change = (patch: PersonPatch): void => act(changePerson, { id, ...patch });
  const remove = (): void => act(removePerson, id, () => go('/people', { replace: true }));
  return (
    <Screen
      title={name}
      back="/people"
      menu={<MenuRow icon="remove" title="Remove this person" onClick={remove} />}
      dock={
        PERSON_LINES.some((line) => !person[line]) && (
          <Button look="main" onClick={() => act(rollEmptyLines, { id, tables: tablesIn(records) })}>
            Roll the rest
          </Button>
        )
      }
    >
      <div class="panes">
        <div class="stack people-picture">
          {picture && <PictureView picture={picture} alt={name} />}
          <Choice
            hideLabel
            label="Marks"
            options={MARKS}
            value={MARKS.flatMap(([mark]) => (person[mark] ? mark : []))}
            onChoose={(mark) => change({ [mark]: !person[mark] })}
          />
          <PersonLines person={person} />
          <NoteField
            id={`${id}/notes`}
            label="Notes"
            placeholder="Type @ to link"
            value={person.notes}
            onCommit={(notes) => change({ notes })}
          />
        </div>
        <div class="stack">
          <Home person={person} />
          <Ties person={person} />
          <Slot name="person" id={id} />
          <FollowerOrFoe person={person} />
          <PictureButtons
            onPicture={(picture) => change({ picture })}
            onRemove={picture && (() => change({ picture: undefined }))}
          />
          <Mentions of={recordKey(person)} />
        </div>
      </div>
    </Screen>
  );
}
