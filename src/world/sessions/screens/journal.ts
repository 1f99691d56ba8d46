import { useEffect, useState } from 'preact/hooks';
import { type Entry, messageOf } from '../../../engine';
import { showError, store } from '../../../store';
import { RecapLine, type Session } from '../records';
import { journalForSession } from '../rules/entries';

/** Reads as much of the journal as a session's recap needs. */
export function withJournal({ number, campaign }: Session, use: (journal: Entry[]) => void): void {
  store.journal(journalForSession(number)).then(
    (journal) => campaign === store.campaign.peek() && use(journal),
    (error: unknown) => showError(`The journal could not be read: ${messageOf(error)}`),
  );
}

/** The same, read again after each step that is not an edit of a recap. It is empty until it has been read. */
export function useSessionJournal(session: Session): Entry[] {
  const last = store.tail.value.findLast(({ changes }) => changes[0]?.kind !== RecapLine.name)?.id;
  const wanted = `${session.id}/${last}`;
  const [read, setRead] = useState({ wanted: '', journal: [] as Entry[] });
  useEffect(() => withJournal(session, (journal) => setRead({ wanted, journal })), [wanted]);
  return read.wanted === wanted ? read.journal : [];
}
