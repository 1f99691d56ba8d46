import { recordKey, type VaultSource } from '../../../engine';
import { isSecret, recapOf } from '../records';
import { sessionsIn, sessionTitle } from './sessions';
import { linkedLine } from './topics';

export const vaultPages: VaultSource = (records) =>
  sessionsIn(records).map((session) => {
    const lines = recapOf(records, session.id);
    const listOf = (secret: boolean): string[] =>
      lines.filter((line) => isSecret(line) === secret).map((line) => linkedLine(records, line));
    return {
      key: recordKey(session),
      folder: 'Sessions',
      title: sessionTitle(session),
      properties: { number: session.number, state: session.state, day: session.day || undefined },
      sections: [
        { heading: 'Recap', list: listOf(false) },
        { heading: 'Secrets', list: listOf(true) },
        { heading: 'Prep notes', note: session.notes },
      ],
    };
  });
