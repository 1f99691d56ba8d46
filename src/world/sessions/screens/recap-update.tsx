import type { VNode } from 'preact';
import { counted } from '../../../engine';
import { act, records } from '../../../store';
import { Row } from '../../../ui';
import type { Session } from '../records';
import { recapNews, updateRecap } from '../rules/recap';
import { useSessionJournal } from './journal';

/** Offers what has reached the journal since the recap was written: a level, a hand-in or another device's steps. */
export function RecapUpdate({ session }: { session: Session }): VNode | null {
  const journal = useSessionJournal(session);
  const { fresh, stale } = recapNews(records, session, journal);
  const changes = fresh.length + stale.length;
  if (changes === 0) return null;
  return (
    <Row
      class="feature"
      icon="again"
      title="Update the recap"
      detail={`${counted(changes, 'change')} in the journal. Your edits are kept`}
      onClick={() => act(updateRecap, { id: session.id, journal })}
    />
  );
}
