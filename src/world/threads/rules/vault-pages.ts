import { linkTo, recordKey, type VaultSource } from '../../../engine';
import { Thread, ThreadTie } from '../records';

export const vaultPages: VaultSource = (records) =>
  records.all(Thread).map((thread) => {
    const { id, type, text, notes, closed, segments, filled } = thread;
    return {
      key: recordKey(thread),
      folder: 'Threads',
      title: text,
      properties: { type, closed, ...(type === 'clock' && { segments, filled }) },
      sections: [
        { text },
        { heading: 'Tied to', list: records.where(ThreadTie, 'thread', id).map(linkTo) },
        { heading: 'Notes', note: notes },
      ],
    };
  });
