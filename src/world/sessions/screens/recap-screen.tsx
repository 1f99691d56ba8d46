import type { VNode } from 'preact';
import { counted, joinParts, recordKey } from '../../../engine';
import { act, records } from '../../../store';
import { Button, go, Mentions, MenuRow, MissingRecord, Screen, type ScreenProps } from '../../../ui';
import { RecapLine, recapOf, Session } from '../records';
import { restoreRecapLines } from '../rules/recap';
import { removeSession } from '../rules/sessions';
import { LineSheet, lineSheet } from './line-sheet';
import { NewLine } from './new-line';
import { PlayersSheet, playersSheet } from './players-sheet';
import { RecapLines } from './recap-lines';
import { RecapUpdate } from './recap-update';
import { SessionFields } from './session-fields';

export default function RecapScreen({ params }: ScreenProps): VNode {
  const session = records.find(Session, params.id);
  if (!session) return <MissingRecord what="session" back="/sessions" />;
  const { id, number, day } = session;
  const lines = recapOf(records, id);
  const dropped = records.where(RecapLine, 'owner', id).length - lines.length;
  const editing = lines.find((line) => line.id === lineSheet.value);
  return (
    <Screen
      title={`Session ${number}`}
      back="/sessions"
      button={{ text: 'For the players', onClick: () => playersSheet.open() }}
      menu={
        <MenuRow
          icon="remove"
          title="Remove this session"
          detail="With its notes and recap"
          onClick={() => act(removeSession, id, () => go('/sessions', { replace: true }))}
        />
      }
    >
      <div class="panes">
        <section class="stack">
          <h2 class="heading">{joinParts('Recap', day)}</h2>
          <RecapUpdate session={session} />
          {lines.length > 0 ? (
            <RecapLines lines={lines} onEdit={lineSheet.open} />
          ) : (
            <p class="muted">No death, level, place, meeting, treasure or portent is in it yet.</p>
          )}
          <NewLine session={id} />
          {dropped > 0 && (
            <Button look="quiet" onClick={() => act(restoreRecapLines, id)}>
              Bring back {counted(dropped, 'dropped line')}
            </Button>
          )}
        </section>
        <div class="stack">
          <SessionFields session={session} />
          <Mentions of={recordKey(session)} />
        </div>
      </div>
      {editing && <LineSheet line={editing} />}
      {playersSheet.value && <PlayersSheet session={session} />}
    </Screen>
  );
}
