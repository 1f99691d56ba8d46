import type { VNode } from 'preact';
import { capitalised, edit, type Fields, keyOf, LINE_LIMIT, recordKey } from '../../../engine';
import { act, records } from '../../../store';
import type { ScreenProps } from '../../../ui';
import {
  go,
  IconButton,
  LinkPicker,
  LinkRow,
  Mentions,
  MenuRow,
  MissingRecord,
  NoteField,
  Row,
  Screen,
  Stepper,
  sheet,
  TextField,
} from '../../../ui';
import { FEWEST_SEGMENTS, MOST_SEGMENTS, Thread, ThreadTie } from '../records';
import { removeThread, tickClock, tieThread, toggleThreadClosed, untieThread } from '../rules/threads';
import { Clock } from './clock';
import { TypeChoice } from './type-choice';

const pickerSheet = sheet('tie-to');

function Ties({ thread }: { thread: Thread }): VNode {
  const ties = records.where(ThreadTie, 'thread', thread.id);
  const taken = [recordKey(thread), ...ties.map(({ key }) => key)];
  return (
    <>
      <div class="rows">
        {ties.map((tie) => (
          <LinkRow key={tie.id} link={tie}>
            <IconButton
              icon="close"
              caption="Untie"
              label={`Untie ${tie.name}`}
              onClick={() => act(untieThread, tie.id)}
            />
          </LinkRow>
        ))}
        <Row
          icon="plus"
          title="Add a tie"
          detail="It comes up wherever it is tied"
          onClick={() => pickerSheet.open()}
        />
      </div>
      {pickerSheet.value && (
        <LinkPicker
          of={pickerSheet}
          title="Tie it to"
          accepts={(item) => !taken.includes(keyOf(item))}
          onChoose={(to) => act(tieThread, { thread: thread.id, to })}
        />
      )}
    </>
  );
}

export default function ThreadScreen({ params: { id = '' } }: ScreenProps): VNode {
  const thread = records.find(Thread, id);
  if (!thread) return <MissingRecord what="thread" back="/threads" />;
  const { type, text, notes, closed, segments, filled } = thread;
  const change = (patch: Partial<Fields<Thread>>): void =>
    act(edit(Thread, id, patch, `Changed the thread: ${patch.text ?? text}`));
  const remove = (): void => act(removeThread, id, () => go('/threads', { replace: true }));
  return (
    <Screen
      title={closed ? `Closed ${type}` : capitalised(type)}
      back="/threads"
      menu={<MenuRow icon="remove" title="Remove this thread" onClick={remove} />}
      button={{ text: closed ? 'Reopen it' : 'Close it', onClick: () => act(toggleThreadClosed, id) }}
    >
      <div class="panes">
        <div class="stack">
          <TextField
            id={`${id}/text`}
            label="Thread"
            hideLabel
            required
            lines={2}
            limit={LINE_LIMIT}
            value={text}
            onCommit={(text) => change({ text })}
          />
          <TypeChoice value={type} onChoose={(chosen) => chosen !== type && change({ type: chosen })} />
          {type === 'clock' && (
            <div class="card threads-dial">
              <Clock thread={thread} />
              <div class="stack">
                <Stepper
                  label="Ticked"
                  value={filled}
                  max={segments}
                  onChange={(to) => act(tickClock, { id, by: to - filled })}
                />
                <Stepper
                  label="Segments"
                  value={segments}
                  min={FEWEST_SEGMENTS}
                  max={MOST_SEGMENTS}
                  onChange={(segments) => change({ segments })}
                />
              </div>
            </div>
          )}
          <NoteField
            id={`${id}/notes`}
            label="Notes"
            placeholder="Type @ to link"
            value={notes}
            onCommit={(notes) => change({ notes })}
          />
        </div>
        <div class="stack">
          <Ties thread={thread} />
          <Mentions of={recordKey(thread)} />
        </div>
      </div>
    </Screen>
  );
}
