import { joinParts, recordKey, type SearchSource } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { recapOf, SharedRecap } from '../records';
import { currentSession, sessionsIn, sessionTitle } from './sessions';
import { linkedLine } from './topics';

export const searchItems: SearchSource = (records) => {
  if (records.one(DeviceOwner).player)
    return records.all(SharedRecap).map((recap) => ({
      key: recordKey(recap),
      title: recap.title,
      category: 'Recap',
      text: joinParts(...recap.lines),
      icon: 'gi:bookmarklet',
      to: '/recaps',
    }));
  const current = currentSession(records);
  return sessionsIn(records).map((session) => ({
    key: recordKey(session),
    title: sessionTitle(session),
    category: 'Session',
    text: joinParts(...recapOf(records, session.id).map((line) => linkedLine(records, line)), session.notes),
    icon: 'gi:bookmarklet',
    rank: 1,
    gm: true,
    linkable: true,
    to: session.id === current?.id ? '/sessions' : `/sessions/${session.id}`,
  }));
};
