import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { act } from '../../../store';
import { IconButton, Row } from '../../../ui';
import type { Thread } from '../records';
import { THREAD_ICONS, threadPath, threadSummary, toggleThreadClosed } from '../rules/threads';
import { Clock } from './clock';

/** A running clock can be ticked from its row, and any other thread closed or reopened. */
export function ThreadRow({ thread, detail }: { thread: Thread; detail?: string }): VNode {
  const { id, type, text, closed, filled, segments } = thread;
  const verb = closed ? 'Reopen' : 'Close';
  return (
    <Row
      icon={THREAD_ICONS[type]}
      title={text}
      detail={joinParts(threadSummary(thread), detail)}
      to={threadPath(thread)}
    >
      {type === 'clock' && !closed && filled < segments ? (
        <Clock thread={thread} />
      ) : (
        <IconButton
          icon={closed ? 'again' : 'check'}
          caption={verb}
          label={`${verb} ${text}`}
          onClick={() => act(toggleThreadClosed, id)}
        />
      )}
    </Row>
  );
}
