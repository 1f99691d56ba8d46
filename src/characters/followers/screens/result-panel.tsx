import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { findResult } from '../../../tools/fates/rules/results';
import { Button } from '../../../ui/button';
import { go } from '../../../ui/navigation';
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
