import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatTime, plainNote } from '../../../engine';
import { isPlayersCampaign, records } from '../../../store';
import {
  Button,
  Choice,
  EmptyState,
  Icon,
  isPlayer,
  NoteText,
  Pressable,
  param,
  Screen,
  useJournal,
} from '../../../ui';
import { byDay, type JournalLine, journalLines, noteLine } from '../days';
import { notesIn } from '../rules/notes';
import { exportJournal } from './export';
import { NewNote } from './new-note';
import { NoteSheet, noteSheet } from './note-sheet';
import './journal.css';

const PAGE = 100;
const LABEL_LENGTH = 200;
const only = param('only');
const FILTERS = [
  [false, 'Everything'],
  [true, 'Notes only'],
] as const;

export default function JournalScreen(): VNode {
  if (!isPlayer.value || isPlayersCampaign(records)) return <Journal />;
  // The open campaign may be a GM's, whose journal is full of secrets.
  return (
    <Screen title="Journal" back="/">
      <EmptyState icon="gi:scroll-quill" title="Your journal starts with your name">
        Take your characters from the GM, or give your name at the muster.
      </EmptyState>
      <div class="cluster">
        <Button to="/muster">Muster my own</Button>
        <Button look="main" to="/share">
          Take from the GM
        </Button>
      </div>
    </Screen>
  );
}

function Journal(): VNode {
  const [limit, setLimit] = useState(PAGE);
  const list = useRef<HTMLElement>(null);
  const notesOnly = only.value === 'notes';
  const notes = notesIn(records);
  // One more than is shown, to know whether there are more.
  const entries = useJournal(limit + 1);
  const all = notesOnly ? notes.map(noteLine) : journalLines(entries.slice(0, limit).reverse(), notes);
  const lines = all.slice(-limit).reverse();
  const more = all.length > limit || (!notesOnly && entries.length > limit);
  const editing = notes.find(({ id }) => id === noteSheet.value);
  const toTop = (): void => list.current?.scrollTo(0, 0);
  return (
    <Screen
      title="Journal"
      back="/"
      class="journal"
      actions={
        <Button
          look="quiet"
          label={`Export ${notesOnly ? 'notes' : 'journal'} as Markdown`}
          onClick={() => exportJournal(notesOnly)}
        >
          Export
        </Button>
      }
    >
      <Choice
        label="Show"
        hideLabel
        options={FILTERS}
        value={notesOnly}
        onChoose={(chosen) => {
          only.set(chosen ? 'notes' : undefined);
          toTop();
        }}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it. */}
      <section ref={list} class="journal-days stack" aria-label="Newest first" tabIndex={0}>
        {byDay(lines).map((day) => (
          <div key={day.lines.at(-1)?.id} class="stack">
            <h2 class="heading">{day.title}</h2>
            <ol class="rows">{day.lines.map(item)}</ol>
          </div>
        ))}
        {more && <Button onClick={() => setLimit(limit + PAGE)}>Show earlier</Button>}
        {!more && lines.length <= (notesOnly ? 0 : 1) && !lines.some(({ type }) => type === 'note') && (
          <EmptyState icon="gi:scroll-quill" title={notesOnly ? 'No notes yet' : 'The tale starts here'}>
            Every roll and change is written down as you play. Add notes of your own for what the dice do not
            know.
          </EmptyState>
        )}
      </section>
      <NewNote onAdded={toTop} />
      {editing && <NoteSheet note={editing} />}
    </Screen>
  );
}

function item({ id, at, text, type, from, shared }: JournalLine): VNode {
  const time = <small>{formatTime(at)}</small>;
  const whose = from && (
    <small class="journal-from">
      {shared ? 'Shared by' : 'From'} {from}
    </small>
  );
  return (
    <li key={id} class="row">
      {type === 'note' ? (
        <div class="journal-line journal-note">
          {time}
          <div>
            <NoteText text={text} shared={shared} />
            {whose}
          </div>
          <Pressable
            label={`Open note: ${plainNote(text).slice(0, LABEL_LENGTH)}`}
            onClick={() => noteSheet.open(id)}
          >
            <Icon name="edit" />
          </Pressable>
        </div>
      ) : (
        <div class="journal-line">
          {time}
          <span>
            {type === 'undone' ? <s class="muted">{text}</s> : text}
            {whose}
          </span>
          {type === 'undone' && <small>undone</small>}
        </div>
      )}
    </li>
  );
}
