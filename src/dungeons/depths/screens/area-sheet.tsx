import type { VNode } from 'preact';
import { FINDS, type Find } from '../../../content/perilous-wilds/depths/area';
import { edit, promptOf } from '../../../engine';
import { act, records } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import {
  Button,
  Choice,
  IconButton,
  Mentions,
  NoteField,
  ResultTree,
  Sheet,
  type SheetHandle,
  sheet,
  TextField,
} from '../../../ui';
import { Area, Depths } from '../records';
import { addFinds, nameArea, setAreaTheme } from '../rules/area';
import { reviseArea } from '../rules/explore';
import { namesLeft } from '../rules/lists';
import { themesOf } from '../rules/progress';

export const areaSheet: SheetHandle = sheet('change');

export function AreaSheet({ area: { id, dungeon, name, unique, theme, roll, note } }: { area: Area }): VNode {
  const list = unique ? 'unique' : 'common';
  const names = namesLeft(records, records.get(Depths, dungeon), list);
  const themes = themesOf(records, dungeon).map(({ id, line }) => [id, promptOf(line)] as const);
  const rename = (name?: string): void => act(nameArea, { id, name });
  return (
    <Sheet of={areaSheet} title="Area">
      <div class="depths-field">
        <TextField id={`${id}/name`} label="Name" required value={name} onCommit={rename} />
        <IconButton icon="again" caption="Another" label="Draw another name" onClick={() => rename()} />
      </div>
      <Choice
        hideLabel
        label={`Listed ${list} areas`}
        options={names.map((one) => [one, one] as const)}
        value={name}
        onChoose={rename}
      />
      <Choice
        label="Theme"
        options={[['', 'None'], ...themes]}
        value={theme ?? ''}
        onChoose={(theme) => act(setAreaTheme, { id, theme })}
      />
      <ResultTree
        editor={sheet('line')}
        id={id}
        result={roll}
        tables={tables}
        onRevise={(_, revision) => act(reviseArea, { id, tables, revision })}
      />
      {(Object.keys(FINDS) as Find[]).map((find) => (
        <div key={find} class="cluster">
          <Button icon="plus" onClick={() => act(addFinds, { id, tables, find }, areaSheet.close)}>
            {FINDS[find].title}
          </Button>
          <Button
            label={`Roll how many: ${FINDS[find].title}`}
            onClick={() => act(addFinds, { id, tables, find, several: true }, areaSheet.close)}
          >
            1d4 in all
          </Button>
        </div>
      ))}
      <NoteField
        id={`${id}/note`}
        label="Notes"
        lines={3}
        value={note}
        onCommit={(note) => act(edit(Area, id, { note }, `A note on ${name}`))}
      />
      <Mentions of={`/depths/${dungeon}?area=${id}`} folded />
    </Sheet>
  );
}
