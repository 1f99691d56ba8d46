import type { VNode } from 'preact';
import { ENTRY_TYPE_NAMES } from '../../../content/perilous-wilds/almanac/tags';
import { NOTE_LIMIT, plainNote } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { AddField, Button, IconButton, NoteField, Sheet, sheet, Toggle } from '../../../ui';
import { type EntryType, PreparedEntry } from '../records';
import { prepareEntry, removeEntry, toggleUsed } from '../rules/pages';

const editor = sheet('prepared');

/** A place's prepared Discoveries, or its Dangers. */
export function PreparedEntries({ place, sort }: { place: string; sort: EntryType }): VNode {
  const [one, many] = ENTRY_TYPE_NAMES[sort];
  const entries = records.where(PreparedEntry, 'place', place).filter((entry) => entry.sort === sort);
  const open = entries.find(({ id }) => id === editor.value);
  const put = (more: { id?: string; text?: string }, done?: () => void): void =>
    act(prepareEntry, { place, sort, tables: tablesIn(records), ...more }, done);
  return (
    <>
      <h2 class="heading">{many}</h2>
      <div class="rows sentences">
        {entries.map(({ id, text, used }) => (
          <Toggle
            key={id}
            tick
            label={plainNote(text)}
            detail={used && 'Used'}
            on={used}
            onChange={() => act(toggleUsed, id)}
          >
            <IconButton
              icon="edit"
              caption="Edit"
              label={`Edit ${plainNote(text)}`}
              onClick={() => editor.open(id)}
            />
          </Toggle>
        ))}
      </div>
      <AddField id={place} what={`a ${one}`} limit={NOTE_LIMIT} onAdd={(text, clear) => put({ text }, clear)}>
        <IconButton icon="gi:rolling-dices" caption="Roll" label={`Roll a ${one}`} onClick={() => put({})} />
      </AddField>
      {open && (
        <Sheet of={editor} title={one}>
          <NoteField
            id={open.id}
            label={one}
            hideLabel
            required
            lines={5}
            value={open.text}
            onCommit={(text) => put({ id: open.id, text })}
          />
          <div class="cluster">
            <Button icon="again" onClick={() => put({ id: open.id })}>
              Roll again
            </Button>
            <Button look="danger" onClick={() => act(removeEntry, open.id, editor.close)}>
              Remove
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
