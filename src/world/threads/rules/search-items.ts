import { joinParts, recordKey, type SearchItem, type SearchSource } from '../../../engine';
import { Thread } from '../records';
import { THREAD_ICONS, threadPath, threadSummary } from './threads';

export const searchItems: SearchSource = (records) =>
  records.all(Thread).map(
    (thread): SearchItem => ({
      key: recordKey(thread),
      title: thread.text,
      category: 'Thread',
      text: joinParts(threadSummary(thread), thread.notes),
      icon: THREAD_ICONS[thread.type],
      rank: thread.closed ? 3 : 1,
      linkable: true,
      preview: { text: threadSummary(thread), note: thread.notes },
      to: threadPath(thread),
    }),
  );
