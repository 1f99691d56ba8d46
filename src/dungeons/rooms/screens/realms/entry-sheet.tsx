import type { VNode } from 'preact';
import { BLANK_REALM } from '../../../../content/rushlight/realms/blank';
import type { Realm } from '../../../../content/undercroft/realms/realm';
import { majorCard } from '../../../../engine';
import { act } from '../../../../store';
import { Button, Sheet, sheet, TextField } from '../../../../ui';
import { ENTRY_LIMIT } from '../../records/realms';
import { type EntryPatch, editEntry, editPairing, type PairingPatch } from '../../rules/realm-edits';
import { EntryFields } from './entry-fields';
import { PairingFields } from './pairing-fields';

export type RealmPart = 'rooms' | 'pairings' | 'events';

/** Holds the entry's number, from 1. */
export const entrySheet = sheet('entry');

export function EntrySheet({ id, realm, part }: { id: string; realm: Realm; part: RealmPart }): VNode | null {
  const at = Number(entrySheet.value) - 1;
  const [entry, blank] = [realm[part][at], BLANK_REALM[part][at]];
  if (!entry || !blank) return null;
  const key = `${id}/${part}/${at}`;
  const change = (patch: EntryPatch & PairingPatch): void =>
    part === 'pairings'
      ? act(editPairing, { realm: id, at, patch })
      : act(editEntry, { realm: id, part, at, patch });
  const step = (by: number, label: string): VNode => (
    <Button disabled={!realm[part][at + by]} onClick={() => entrySheet.open(String(at + 1 + by))}>
      {label}
    </Button>
  );
  const typed = (field: 'name' | 'text'): { id: string; value: string; placeholder: string } => ({
    id: `${key}/${field}`,
    value: entry[field] === blank[field] ? '' : entry[field],
    placeholder: blank[field],
  });
  const title =
    'between' in entry
      ? `From ${entry.between.join(' to ')}`
      : `${part === 'rooms' ? 'Room' : 'Event'} ${majorCard(at + 1).numeral}`;
  return (
    <Sheet
      of={entrySheet}
      title={title}
      dock={
        <>
          {step(-1, 'Previous')}
          {step(1, 'Next')}
        </>
      }
    >
      <TextField {...typed('name')} label="Name" onCommit={(name) => change({ name })} />
      <TextField
        {...typed('text')}
        label="Description"
        lines={4}
        limit={ENTRY_LIMIT}
        onCommit={(text) => change({ text })}
      />
      {'between' in entry ? (
        <PairingFields key={key} id={key} pairing={entry} onChange={change} />
      ) : (
        <EntryFields key={key} id={key} entry={entry} event={part === 'events'} onChange={change} />
      )}
    </Sheet>
  );
}
