import { type Action, formatDay, type Outcome, type Records, refuse } from '../../../engine';
import { Session, SharedRecap } from '../records';
import { ENDED, REMOVED, STARTED } from './entries';
import { updateRecap, type WithJournal } from './recap';

/** Newest first. */
export function sessionsIn(records: Records): Session[] {
  return [...records.all(Session)].sort((a, b) => b.number - a.number);
}

export const endedSessions = (records: Records): Session[] =>
  sessionsIn(records).filter(({ state }) => state === 'ended');

export const runningSession = (records: Records): Session | undefined =>
  sessionsIn(records).find(({ state }) => state === 'running');

/** The one that is running, or else the one that is being prepared. */
export function currentSession(records: Records): Session | undefined {
  return runningSession(records) ?? sessionsIn(records).findLast(({ state }) => state === 'planned');
}

export const nextSessionNumber = (records: Records): number => (sessionsIn(records)[0]?.number ?? 0) + 1;

export const sessionTitle = ({ number, name }: Session): string =>
  name ? `Session ${number}: ${name}` : `Session ${number}`;

/** Newest first, whatever the order in which they were given. */
export const sharedRecaps = (records: Records): SharedRecap[] =>
  [...records.all(SharedRecap)].sort((a, b) => b.title.localeCompare(a.title, 'en', { numeric: true }));

export const prepareSession: Action<void, Outcome & { id: string }> = (draft) => {
  const current = currentSession(draft);
  if (current) refuse(`Session ${current.number} has not ended yet.`);
  const number = nextSessionNumber(draft);
  const { id } = draft.add(Session, { number, name: '', notes: '', state: 'planned', day: '' });
  return { text: `Began to prepare session ${number}`, id };
};

/** Takes the time now. */
export const startSession: Action<number> = (draft, at, chance) => {
  const running = runningSession(draft);
  if (running) refuse(`Session ${running.number} is running already.`);
  const { id } = currentSession(draft) ?? prepareSession(draft, undefined, chance);
  const { number } = draft.update(Session, id, { state: 'running', day: formatDay(at) });
  return { text: `Started session ${number}`, topic: STARTED, detail: number };
};

/** Makes the End of Session `move`, and in the same step ends the running session and writes its recap. */
export const finishSession: Action<WithJournal & { move: Action }> = (draft, { move, journal }, chance) => {
  const outcome = move(draft, undefined, chance);
  const running = runningSession(draft);
  if (!running) return outcome;
  draft.update(Session, running.id, { state: 'ended' });
  updateRecap(draft, { id: running.id, journal }, chance);
  return { ...outcome, topic: ENDED, detail: running.number };
};

export const removeSession: Action<string> = (draft, id) => {
  const { number } = draft.get(Session, id);
  draft.remove(Session, id);
  return { text: `Removed session ${number}`, topic: REMOVED, detail: number };
};
