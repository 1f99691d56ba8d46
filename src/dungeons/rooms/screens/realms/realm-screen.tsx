import type { VNode } from 'preact';
import { cite } from '../../../../content/books';
import { contentsOf } from '../../../../content/undercroft/realms/entry-text';
import type { Realm } from '../../../../content/undercroft/realms/realm';
import { edit, LINE_LIMIT, majorCard } from '../../../../engine';
import { act, records } from '../../../../store';
import { tablesIn } from '../../../../tools';
import type { ScreenProps } from '../../../../ui';
import {
  Button,
  Choice,
  go,
  MissingRecord,
  param,
  Row,
  Screen,
  TablePicker,
  TextField,
} from '../../../../ui';
import { OwnRealm } from '../../records/realms';
import { fillRooms } from '../../rules/fill-rooms';
import { copyRealm, deleteRealm } from '../../rules/realm-edits';
import { findRealm } from '../../rules/realms';
import { EntrySheet, entrySheet, type RealmPart } from './entry-sheet';
import { chooseRealm } from './realm-choice';
import './realms.css';

const shown = param('part');
const PARTS = [
  ['rooms', 'Rooms'],
  ['pairings', 'Passages'],
  ['events', 'Events'],
] as const;

function Entries({ realm, part, own }: { realm: Realm; part: RealmPart; own: boolean }): VNode {
  const lines =
    part === 'pairings'
      ? realm.pairings.map(({ icon, name, text, between, obstacle }) => ({
          icon,
          title: name,
          detail: [between.join(' to '), text, obstacle && `${obstacle.word} on the ${obstacle.side} side`],
        }))
      : realm[part].map((entry, at) => ({
          icon: majorCard(at + 1).icon,
          title: `${majorCard(at + 1).numeral} · ${entry.name}`,
          detail: [entry.text, ...contentsOf(entry).map(({ text }) => text)],
        }));
  return (
    <div class="grid">
      {lines.map(({ detail, ...line }, at) => (
        <Row
          key={at}
          class="feature"
          {...line}
          detail={detail.filter(Boolean).join(' · ')}
          onClick={own ? () => entrySheet.open(String(at + 1)) : undefined}
        />
      ))}
    </div>
  );
}

function Heading({ own: { id, name, about } }: { own: OwnRealm }): VNode {
  return (
    <div class="panes">
      <TextField
        id={`${id}/name`}
        label="Realm’s name"
        value={name}
        required
        onCommit={(typed) => act(edit(OwnRealm, id, { name: typed }, `Renamed ${name} to ${typed}`))}
      />
      <TextField
        id={`${id}/about`}
        label="Introduction"
        value={about}
        lines={4}
        limit={LINE_LIMIT}
        onCommit={(typed) => act(edit(OwnRealm, id, { about: typed }, `Described ${name}`))}
      />
    </div>
  );
}

export default function RealmScreen({ params: { id = '' } }: ScreenProps): VNode {
  const realm = findRealm(records, id);
  if (!realm) {
    return <MissingRecord what="realm" back="/realms" />;
  }
  const own = records.find(OwnRealm, id);
  const part = PARTS.find(([key]) => key === shown.value)?.[0] ?? 'rooms';
  const copy = (): void => act(copyRealm, id, (made) => go(`/realms/${made.realm}`));
  const remove = (): void => act(deleteRealm, id, () => go('/realms', { replace: true }));
  return (
    <Screen
      title={realm.name}
      back="/realms"
      class="realm-page"
      menu={own && <Row icon="remove" title="Delete this realm" onClick={remove} />}
      dock={
        <>
          <Button onClick={copy}>{own ? 'Copy' : 'Copy and edit'}</Button>
          <Button look="main" icon="gi:card-random" to="/deal" onClick={() => chooseRealm(id)}>
            Deal here
          </Button>
        </>
      }
    >
      {own ? (
        <Heading own={own} />
      ) : (
        <p>
          {realm.about} <small class="muted">{cite(realm)}</small>
        </p>
      )}
      <Choice label="Part" hideLabel options={PARTS} value={part} onChoose={shown.set} />
      {own && part === 'rooms' && (
        <TablePicker
          label="Fill the rooms from a table"
          tables={tablesIn(records)}
          onChoose={(table = '') => act(fillRooms, { realm: id, table, tables: tablesIn(records) })}
        />
      )}
      <Entries realm={realm} part={part} own={Boolean(own)} />
      {own && <EntrySheet id={id} realm={realm} part={part} />}
    </Screen>
  );
}
