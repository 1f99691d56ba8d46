import type { VNode } from 'preact';
import { LINE_LIMIT, linksIn, withoutLinks } from '../../../engine';
import { act, records } from '../../../store';
import { Button } from '../../../ui';
import { Thread } from '../records';
import { addThread, threadPath } from '../rules/threads';

/** `id` is the rumor's words. The thread is tied to whatever they link to. */
export default function RumorButton({ id }: { id: string }): VNode {
  const text = withoutLinks(id).slice(0, LINE_LIMIT).trim();
  const [kept] = records.where(Thread, 'text', text);
  const about = [...new Map(linksIn(id).map((link) => [link.key, link])).values()];
  return kept ? (
    <Button to={threadPath(kept)}>Open its thread</Button>
  ) : (
    <Button onClick={() => act(addThread, { type: 'rumor', text, about })}>Keep as a thread</Button>
  );
}
