import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { playersLines } from '../records';
import { currentSession, endedSessions, runningSession, sessionTitle } from '../rules/sessions';
import './sessions.css';

/** The running session, or else the last recap. It quotes no secret, as players may glimpse the home screen. */
export default function SessionRow(): VNode | null {
  const [last] = runningSession(records) ? [] : endedSessions(records);
  const session = last ?? currentSession(records);
  if (!session) return null;
  const state = session.state === 'running' ? 'Under way' : 'Being prepared';
  return (
    <Row
      class="feature sessions-row"
      icon="gi:bookmarklet"
      title={last ? `Last time · Session ${last.number}` : sessionTitle(session)}
      detail={last ? joinParts(...playersLines(records, last.id)) || last.day : state}
      to="/sessions"
    />
  );
}
