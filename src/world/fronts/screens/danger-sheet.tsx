import { Fragment, type VNode } from 'preact';
import { cite } from '../../../content/books';
import { DANGER_TYPES, DOOMS, FRONTS_SOURCE } from '../../../content/dungeon-world/fronts/dangers';
import { edit, type Fields, LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import {
  Choice,
  EditSheet,
  IconButton,
  NoteField,
  Row,
  Sheet,
  type SheetHandle,
  sheet,
  TextField,
} from '../../../ui';
import { Danger, Front } from '../records';
import { dangerTypeOf, moveDanger, removeDanger, setDangerSubtype, setDoomType } from '../rules/dangers';

export const dangerSheet: SheetHandle = sheet('danger');
const typeSheet = sheet('danger-type');
const doomSheet = sheet('doom');

interface ListSheetProps {
  of: SheetHandle;
  title: string;
  /** Under each heading, names and what they mean. */
  lists: (readonly [heading: string, entries: Record<string, string>])[];
  value: string;
  onChoose: (name: string) => void;
}

/** Choosing the chosen entry again clears it. */
function ListSheet({ of, title, lists, value, onChoose }: ListSheetProps): VNode {
  const choose = (name: string): void => {
    of.close();
    onChoose(name === value ? '' : name);
  };
  return (
    <Sheet of={of} title={title}>
      {lists.map(([heading, entries]) => (
        <Fragment key={heading}>
          {heading && <h3 class="heading">{heading}</h3>}
          <div class="rows">
            {Object.entries(entries).map(([name, meaning]) => (
              <Row
                key={name}
                title={name}
                detail={meaning}
                pressed={name === value}
                onClick={() => choose(name)}
              />
            ))}
          </div>
        </Fragment>
      ))}
      <small class="muted">{cite(FRONTS_SOURCE)}</small>
    </Sheet>
  );
}

export function DangerSheet({ danger }: { danger: Danger }): VNode {
  const { id, name, subtype, doomType } = danger;
  const others = records.all(Front).filter((front) => front.id !== danger.front && !front.resolved);
  const change = (patch: Partial<Fields<Danger>>): void =>
    act(edit(Danger, id, patch, `Changed the danger ${patch.name ?? name}`));
  return (
    <>
      <EditSheet of={dangerSheet} title="Danger" onRemove={() => act(removeDanger, id, dangerSheet.close)}>
        <TextField
          id={`${id}/name`}
          label="Name"
          required
          value={name}
          onCommit={(name) => change({ name })}
        />
        <div class="rows">
          <Row
            icon="down"
            title={subtype || 'Choose a type'}
            detail={dangerTypeOf(danger)?.name}
            onClick={() => typeSheet.open()}
          >
            <IconButton
              icon="again"
              caption="Roll"
              label="Roll its type"
              onClick={() => act(setDangerSubtype, { id })}
            />
          </Row>
        </div>
        <TextField
          id={`${id}/impulse`}
          label="Impulse"
          limit={LINE_LIMIT}
          value={danger.impulse}
          onCommit={(impulse) => change({ impulse })}
        />
        <div class="rows">
          <Row
            icon="down"
            title={doomType || 'Choose a doom'}
            detail={DOOMS[doomType]}
            onClick={() => doomSheet.open()}
          >
            <IconButton
              icon="again"
              caption="Roll"
              label="Roll its doom"
              onClick={() => act(setDoomType, { id })}
            />
          </Row>
        </div>
        <TextField
          id={`${id}/doom`}
          label="The form that its doom takes"
          placeholder="What happens if no one stops it"
          lines={2}
          limit={LINE_LIMIT}
          value={danger.doom}
          onCommit={(doom) => change({ doom })}
        />
        <NoteField
          id={`${id}/notes`}
          label="About this danger"
          lines={2}
          value={danger.notes}
          onCommit={(notes) => change({ notes })}
        />
        {others.length > 0 && (
          <Choice
            label="Move it to another front"
            options={others.map((front) => [front.id, front.name] as const)}
            value={undefined}
            onChoose={(front) => act(moveDanger, { id, front }, dangerSheet.close)}
          />
        )}
      </EditSheet>
      {typeSheet.value && (
        <ListSheet
          of={typeSheet}
          title="Type of danger"
          lists={DANGER_TYPES.map((type) => [type.name, type.impulses])}
          value={subtype}
          onChoose={(subtype) => act(setDangerSubtype, { id, subtype })}
        />
      )}
      {doomSheet.value && (
        <ListSheet
          of={doomSheet}
          title="Kind of doom"
          lists={[['', DOOMS]]}
          value={doomType}
          onChoose={(doomType) => act(setDoomType, { id, doomType })}
        />
      )}
    </>
  );
}
