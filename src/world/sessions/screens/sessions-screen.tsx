import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { act, records } from '../../../store';
import { Button, EmptyState, MenuRow, Row, Screen, Slot, sheet } from '../../../ui';
import { recapOf, type Session } from '../records';
import {
  currentSession,
  endedSessions,
  nextSessionNumber,
  prepareSession,
  removeSession,
  sessionsIn,
  sessionTitle,
  startSession,
} from '../rules/sessions';
import { NewLine } from './new-line';
import { RecapLines } from './recap-lines';
import { RecapUpdate } from './recap-update';
import { SessionFields } from './session-fields';
import { NextPortents, OpenThreads } from './threads-and-portents';

/** The session that is next or running. It opens on the last one's recap. */
export default function SessionsScreen(): VNode {
  const current = currentSession(records);
  const [last] = endedSessions(records);
  const others = sessionsIn(records).filter(({ id }) => id !== current?.id && id !== last?.id);
  const number = current?.number ?? nextSessionNumber(records);
  const running = current?.state === 'running';
  const button = running
    ? { text: 'End of Session', onClick: () => sheet('session').open() }
    : { text: `Start session ${number}`, onClick: () => act(startSession, Date.now()) };
  const menu = current && (
    <MenuRow
      icon="remove"
      title={`Remove session ${number}`}
      detail="With its notes"
      onClick={() => act(removeSession, current.id)}
    />
  );
  return (
    <Screen title="Sessions" back="/" button={button} menu={menu}>
      {!current && !last && (
        <EmptyState icon="gi:bookmarklet" title="No session yet">
          Start one when the table sits down. When it ends, its recap is written from the journal.
        </EmptyState>
      )}
      <div class="panes">
        <div class="stack">
          {last && <LastTime session={last} />}
          <h2 class="heading">{joinParts(`Session ${number}`, running ? 'under way' : 'next')}</h2>
          {current ? (
            <SessionFields session={current} />
          ) : (
            <Button icon="gi:scroll-quill" onClick={() => act(prepareSession, undefined)}>
              Write prep notes
            </Button>
          )}
          {running && <NewLine session={current.id} />}
          {current && recapOf(records, current.id).length > 0 && (
            <Row class="rows" title="The recap so far" to={`/sessions/${current.id}`} />
          )}
        </div>
        <div class="stack">
          <Slot name="prep" />
          <Button icon="search" onClick={() => sheet('search').open()}>
            Find something to pin
          </Button>
          <NextPortents />
          <OpenThreads />
          {others.length > 0 && <OtherSessions sessions={others} />}
        </div>
      </div>
    </Screen>
  );
}

function LastTime({ session }: { session: Session }): VNode {
  const lines = recapOf(records, session.id);
  return (
    <section class="stack" aria-label="Last time">
      <h2 class="heading">Last time</h2>
      <Row
        class="rows"
        title={sessionTitle(session)}
        detail={joinParts(session.day, 'Edit, print or share')}
        to={`/sessions/${session.id}`}
      />
      <RecapUpdate session={session} />
      {lines.length > 0 && <RecapLines lines={lines} />}
    </section>
  );
}

function OtherSessions({ sessions }: { sessions: Session[] }): VNode {
  return (
    <section class="stack">
      <h2 class="heading">Earlier</h2>
      <div class="rows">
        {sessions.map((session) => (
          <Row
            key={session.id}
            title={sessionTitle(session)}
            detail={session.day}
            to={`/sessions/${session.id}`}
          />
        ))}
      </div>
    </section>
  );
}
