import type { VNode } from 'preact';
import { counted, LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { AddField, Button, EmptyState, linkTargets, param, Screen, Slot, useDraft } from '../../../ui';
import { Thread, ThreadTie, type ThreadType } from '../records';
import { addThread } from '../rules/threads';
import { ThreadRow } from './thread-row';
import { TypeChoice } from './type-choice';

const showsClosed = param('closed');

function ThreadGrid({ threads }: { threads: Thread[] }): VNode {
  const tiedTo = ({ id }: Thread): string =>
    records
      .where(ThreadTie, 'thread', id)
      .map(({ key, name }) => linkTargets.value?.find(key)?.title ?? name)
      .join(', ');
  return (
    <div class="grid">
      {threads.map((thread) => (
        <div key={thread.id} class="rows sentences">
          <ThreadRow thread={thread} detail={tiedTo(thread)} />
        </div>
      ))}
    </div>
  );
}

export default function ThreadsScreen(): VNode {
  const [type, setType] = useDraft<ThreadType>('threads/type', 'question');
  const threads = [...records.all(Thread)].reverse();
  const closed = threads.filter((thread) => thread.closed);
  return (
    <Screen title="Threads" back="/">
      <TypeChoice value={type} onChoose={setType} />
      <AddField
        id="threads"
        what="a new thread"
        limit={LINE_LIMIT}
        onAdd={(text, clear) => act(addThread, { type, text }, clear)}
      />
      {threads.length === 0 && (
        <EmptyState icon="gi:yarn" title="No loose ends">
          Keep open questions, rumors, promises and countdown clocks. Tie one to a person or a place, and it
          comes up there.
        </EmptyState>
      )}
      <ThreadGrid threads={threads.filter((thread) => !thread.closed)} />
      {closed.length > 0 && (
        <Button look="quiet" onClick={() => showsClosed.set(showsClosed.value ? undefined : '1')}>
          {showsClosed.value ? 'Hide' : 'Show'} {counted(closed.length, 'closed thread')}
        </Button>
      )}
      {showsClosed.value && <ThreadGrid threads={closed} />}
      {!linkTargets.value && <Slot name="link-targets" />}
    </Screen>
  );
}
