import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { findResult } from '../../../tools';
import { Button, go } from '../../../ui';
import { addQuickFollower } from '../rules/builder';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const result = findResult(records, id);
  if (result?.table !== 'wilds/follower') return null;
  return (
    <Button onClick={() => act(addQuickFollower, result.line, (joined) => go(`/followers/${joined.id}`))}>
      Join the party
    </Button>
  );
}
