import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Entry } from '../../../engine';
import { act, records } from '../../../store';
import { Button, SessionEndContext } from '../../../ui';
import { finishSession, runningSession } from '../rules/sessions';
import { withJournal } from './journal';

/** The main button of the End of Session sheet. */
export default function EndButton(): VNode | null {
  const end = useContext(SessionEndContext);
  const running = runningSession(records);
  if (!end) return null;
  const finish = (journal: readonly Entry[]): void =>
    act(finishSession, { move: end.move, journal }, end.done);
  return (
    <Button look="main" hint={end.hint} onClick={() => (running ? withJournal(running, finish) : finish([]))}>
      End the session
    </Button>
  );
}
