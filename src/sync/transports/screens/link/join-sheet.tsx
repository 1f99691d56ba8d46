import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { refuse } from '../../../../engine';
import { arrivedAfresh, Button, openedByTap, Sheet, type SheetHandle, sheet } from '../../../../ui';
import { unpackDescription } from '../../direct/description';
import { replyTo } from '../../direct/pairing';
import type { LinkCode } from '../../link-code';
import { brokerNamedIn, joinByRelay } from '../../relay';
import { CodeReader } from './code-reader';
import { NotLinked } from './not-linked';
import { beginAsGuest } from './session';
import { ShownCode } from './shown-code';
import { useOverdue, usePairing } from './use-pairing';

export const joinSheet: SheetHandle = sheet('join');

/** This device cannot tell when the GM scans its reply, so it leaves time for that. */
const REPLY_MS = 30_000;

function joined(): void {
  joinSheet.close();
  beginAsGuest();
}

function Reply({ bytes }: LinkCode): VNode {
  const { pairing, error } = usePairing(() => replyTo(bytes), joined);
  const overdue = useOverdue(Boolean(pairing), REPLY_MS);
  return (
    <>
      {!error && <ShownCode code={pairing?.code} caption="Now show this reply to the GM." />}
      {(error || overdue) && <NotLinked error={error} />}
    </>
  );
}

/** Nothing is contacted until the player has seen where. */
function ThroughRelay({ bytes }: LinkCode): VNode {
  const [trying, setTrying] = useState(false);
  const [error, setError] = useState<unknown>();
  const join = (): void => {
    setTrying(true);
    setError(undefined);
    joinByRelay(bytes)
      .then(joined, setError)
      .finally(() => setTrying(false));
  };
  return (
    <>
      <p>This table plays through a relay. Messages are sealed, so the relay cannot read them.</p>
      <Button look="main" disabled={trying} onClick={join}>
        {trying ? 'Connecting…' : `Join through ${brokerNamedIn(bytes)}`}
      </Button>
      {error && <NotLinked error={error} />}
    </>
  );
}

/** Reads the GM's code, and answers it. */
export function JoinSheet(): VNode {
  // A restart that reopens the sheet does not switch the camera on.
  const [scanning, setScanning] = useState(() => openedByTap('join') || arrivedAfresh());
  const [code, setCode] = useState<LinkCode>();
  const take = (read: LinkCode): void => {
    if (read.kind === 'answer') refuse('That is another device’s reply. Read the code that the GM shows.');
    // A damaged code is refused while the camera is still on.
    (read.kind === 'relay' ? brokerNamedIn : unpackDescription)(read.bytes);
    setCode(read);
  };
  const Answer = code?.kind === 'relay' ? ThroughRelay : Reply;
  const scan = (): void => {
    setCode(undefined);
    setScanning(true);
  };
  return (
    <Sheet
      of={joinSheet}
      title="Join a table"
      dock={
        (code || !scanning) && (
          <Button look={code ? undefined : 'main'} onClick={scan}>
            {code ? 'Scan another code' : 'Scan a code'}
          </Button>
        )
      }
    >
      <div class="stack link-pairing">
        {code ? (
          <Answer {...code} />
        ) : (
          <CodeReader
            what="the GM’s code"
            scanning={scanning}
            onNoCamera={() => setScanning(false)}
            onCode={take}
          />
        )}
      </div>
    </Sheet>
  );
}
