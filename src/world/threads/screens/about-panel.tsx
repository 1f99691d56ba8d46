import type { VNode } from 'preact';
import { records } from '../../../store';
import { openThreadsAbout } from '../rules/threads';
import { ThreadRow } from './thread-row';

/** `id` is a search item's key. */
export default function AboutPanel({ id }: { id: string }): VNode | null {
  const threads = openThreadsAbout(records, id);
  if (threads.length === 0) return null;
  return (
    <section class="stack" aria-label="Open threads">
      <h2 class="heading">Open threads</h2>
      <div class="rows sentences">
        {threads.map((thread) => (
          <ThreadRow key={thread.id} thread={thread} />
        ))}
      </div>
    </section>
  );
}
