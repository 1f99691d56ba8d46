import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomText } from '../../../../store';
import { Button, Sheet, type SheetHandle, sheet } from '../../../../ui';
import type { Role } from '../../../link/devices';
import { removeDevice } from '../../../link/host';
import type { Endpoint } from '../../../link/side-messages';
import { inviteDirectly, type Pairing } from '../../direct/pairing';
import { inviteByRelay, relayChosen } from '../../relay';
import { CodeReader } from './code-reader';
import { NotLinked } from './not-linked';
import { beginAsHost } from './session';
import { ShownCode } from './shown-code';
import { useOverdue, usePairing } from './use-pairing';
import { roleName } from './words';

const inviteSheet: SheetHandle = sheet('invite');

/** On a working network it takes under a second. */
const CONNECT_MS = 10_000;

const INSTRUCTIONS: Record<Role['type'], string> = {
  player: 'They tap “I am a player”, then “Join the GM”. Or “Share”, then “Link”.',
  gm: 'On it, tap “Link”, then “Join a table”. It gets your secrets too.',
  display: 'On it, tap “Link”, then “Join a table”.',
};

/** Not in the address, so that no restart or link can show a code. */
let invited: (Endpoint & { attempt: string }) | undefined;

/** Shows a code for a device to join as `role`. With an `id`, it takes that device's place. */
export function invite(role: Role, id = randomText(8)): void {
  invited = { id, role, attempt: randomText(4) };
  inviteSheet.open(invited.attempt);
}

async function startPairing(guest: Endpoint): Promise<Pairing> {
  if (!relayChosen.peek()) return inviteDirectly(guest);
  const pairing = await inviteByRelay(guest.role);
  // The relay gives each pairing an id of its own.
  return { ...pairing, joined: pairing.joined.then(() => removeDevice(guest.id)) };
}

function Invitation({ id, role }: Endpoint): VNode {
  const [step, setStep] = useState<'show' | 'scan' | 'connect'>('show');
  const { pairing, error } = usePairing(
    () => startPairing({ id, role }),
    () => {
      beginAsHost();
      inviteSheet.close();
    },
  );
  const failed = useOverdue(step === 'connect', CONNECT_MS) || Boolean(error);
  const takeReply = pairing?.takeReply;
  const scanning = step === 'scan';
  let dock = takeReply && step !== 'connect' && (
    <Button look={scanning ? undefined : 'main'} onClick={() => setStep(scanning ? 'show' : 'scan')}>
      {scanning ? 'Show my code' : 'Scan the reply'}
    </Button>
  );
  if (failed)
    dock = (
      <Button look="main" onClick={() => invite(role, id)}>
        Try again
      </Button>
    );
  return (
    <Sheet of={inviteSheet} title={`Link: ${roleName(role)}`} dock={dock}>
      <div class="stack link-pairing">
        {failed && <NotLinked error={error} hosting />}
        {!failed && step === 'connect' && <p role="status">Connecting…</p>}
        {!failed && step === 'show' && <ShownCode code={pairing?.code} caption={INSTRUCTIONS[role.type]} />}
        {takeReply && step !== 'connect' && (
          <CodeReader
            what="the reply"
            scanning={scanning}
            onNoCamera={() => setStep('show')}
            onCode={(reply) => takeReply(reply).then(() => setStep('connect'))}
          />
        )}
      </div>
    </Sheet>
  );
}

export function InviteSheet(): VNode | false {
  const open = inviteSheet.value;
  const guest = open && invited?.attempt === open ? invited : undefined;
  useEffect(() => void (open && !guest && inviteSheet.close()), [open]);
  return guest ? <Invitation key={open} {...guest} /> : false;
}
