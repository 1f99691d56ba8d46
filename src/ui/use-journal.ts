import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../engine';
import { type Entry, readEntries, showError, store } from '../store';

/** The newest `limit` entries of the journal, or of one topic, newest first. It follows new entries and undos. */
export function useJournal(limit: number, topic?: string): Entry[] {
  const campaign = store.campaign.value;
  const tail = store.tail.value;
  const [older, setOlder] = useState<Entry[]>([]);
  // The tail is only the journal's end, so read again whenever its start moves.
  const start = tail[0]?.id;
  useEffect(() => {
    let wanted = true;
    readEntries(campaign, { topic, limit }).then(
      (entries) => wanted && setOlder(entries),
      (error: unknown) => showError(`The journal could not be read: ${messageOf(error)}`),
    );
    return () => {
      wanted = false;
    };
  }, [campaign, topic, limit, start]);

  const recent = tail.filter((entry) => !topic || entry.topic === topic).reverse();
  const known = new Set(recent.map(({ id }) => id));
  return [...recent, ...older.filter((entry) => entry.campaign === campaign && !known.has(entry.id))].slice(
    0,
    limit,
  );
}
