import type { VNode } from 'preact';
import { COLUMNS, type Column } from '../../../content/kuyama/gloom/coast';
import { capitalised, type Fields, LINE_LIMIT, NAME_LIMIT, range } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import type { ScreenProps } from '../../../ui';
import {
  Choice,
  go,
  LinesField,
  MissingRecord,
  Row,
  Screen,
  Stepper,
  sheet,
  TablePicker,
  TextField,
} from '../../../ui';
import { DICE, HOURS_LIMIT, LIST_LIMIT, ShroudedPlace } from '../records';
import { copyPlace, deletePlace, revisePlace } from '../rules/places';
import { ComplicationFields } from './complication-fields';

const LISTS = [
  ['triggers', 'Triggers', 'Each adds 1 Gloom'],
  ['remedies', 'Remedies', 'Each disperses it'],
] as const;

function Events({ place }: { place: ShroudedPlace }): VNode {
  const { id, die } = place;
  const tables = tablesIn(records);
  const written = COLUMNS.filter((column) => !tables.has(place[`${column}Table`] ?? ''));
  const setEntry = (column: Column, face: number, text: string): void => {
    const withEntry = (old: readonly string[]): string[] =>
      range(1, Math.max(face, old.length)).map((at) => (at === face ? text : (old[at - 1] ?? '')));
    act(revisePlace, { id, what: 'events', patch: (now) => ({ [column]: withEntry(now[column]) }) });
  };
  return (
    <>
      {COLUMNS.map((column) => (
        <TablePicker
          key={column}
          label={`${capitalised(column)} events from a table`}
          tables={tables}
          value={place[`${column}Table`]}
          onChoose={(table) =>
            act(revisePlace, { id, what: 'events', patch: () => ({ [`${column}Table`]: table }) })
          }
        />
      ))}
      {written.length > 0 &&
        range(1, die).map((face) => (
          <div key={face} class="card stack">
            {written.map((column) => (
              <TextField
                key={column}
                id={`${id}/${column}${face}`}
                label={`${face}, ${capitalised(column)}`}
                value={place[column][face - 1] ?? ''}
                lines={2}
                limit={LINE_LIMIT}
                onCommit={(text) => setEntry(column, face, text)}
              />
            ))}
          </div>
        ))}
    </>
  );
}

export default function PlaceScreen({ params }: ScreenProps): VNode {
  const place = records.find(ShroudedPlace, params.id);
  if (!place) {
    return <MissingRecord what="place" back="/gloom" />;
  }
  const { id, name, about, hours, die } = place;
  const set = (what: string, fields: Partial<Fields<ShroudedPlace>>): void =>
    act(revisePlace, { id, what, patch: () => fields });
  return (
    <Screen
      title={name}
      back="/gloom"
      menu={
        <>
          <Row
            icon="plus"
            title="Copy this place"
            onClick={() => act(copyPlace, place, (copy) => go(`/gloom/${copy.id}`))}
          />
          <Row
            icon="remove"
            title="Delete this place"
            onClick={() => act(deletePlace, id, () => go('/gloom', { replace: true }))}
          />
        </>
      }
      button={{ text: 'Run this place', onClick: () => sheet('gloom').open(id) }}
    >
      <div class="panes">
        <div class="stack">
          <TextField
            id={`${id}/name`}
            label="Name"
            value={name}
            required
            onCommit={(name) => set('name', { name })}
          />
          <TextField
            id={`${id}/about`}
            label="Description"
            value={about}
            lines={3}
            limit={LINE_LIMIT}
            onCommit={(about) => set('description', { about })}
          />
          <Choice
            label="Gloom builds"
            options={[
              [1, 'Hourly'],
              [6, 'Every 6 h'],
              [24, 'Daily'],
            ]}
            value={hours}
            onChoose={(hours) => set('interval', { hours })}
          />
          <Stepper
            label="Hours for each point"
            value={hours}
            min={1}
            max={HOURS_LIMIT}
            onChange={(hours) => set('interval', { hours })}
          />
          {LISTS.map(([list, label, placeholder]) => (
            <LinesField
              key={list}
              id={`${id}/${list}`}
              label={label}
              placeholder={placeholder}
              value={place[list]}
              lines={3}
              maxLines={LIST_LIMIT}
              limit={NAME_LIMIT}
              onCommit={(lines) => set(list, { [list]: [...new Set(lines)] })}
            />
          ))}
          <ComplicationFields place={place} />
        </div>
        <div class="stack">
          <Choice
            label="Event die"
            options={DICE.map((sides) => [sides, `d${sides}`] as const)}
            value={die}
            onChoose={(die) => set('die', { die })}
          />
          <small>Dice in an entry, such as “2d4 wolves”, are rolled with it.</small>
          <Events place={place} />
        </div>
      </div>
    </Screen>
  );
}
