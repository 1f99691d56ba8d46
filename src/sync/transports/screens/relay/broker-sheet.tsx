import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../engine';
import { Button, Input, Sheet, type SheetHandle, useDraft } from '../../../../ui';
import { BROKER_TEXT_LIMIT } from '../../relay/broker';
import { turnRelayOn } from '../../relay/pairing';

export function BrokerSheet({ of }: { of: SheetHandle }): VNode {
  const [address, setAddress] = useDraft('broker-address', '');
  const [user, setUser] = useDraft('broker-user', '');
  // Not a draft, so that it is on the device only while the relay is on.
  const [password, setPassword] = useState('');
  const [trying, setTrying] = useState(false);
  const [problem, setProblem] = useState('');
  const turnOn = (): void => {
    if (trying) return;
    setTrying(true);
    setProblem('');
    turnRelayOn({ address, user, password })
      .catch((error: unknown) => setProblem(messageOf(error)))
      .finally(() => setTrying(false));
  };
  const box = { literal: true, limit: BROKER_TEXT_LIMIT, onEnter: turnOn };
  return (
    <Sheet
      of={of}
      title="Relay"
      dock={
        <Button look="main" disabled={trying} onClick={turnOn}>
          {trying ? 'Connecting…' : 'Turn the relay on'}
        </Button>
      }
    >
      <p class="muted">
        Messages go through an MQTT broker of your choice, sealed so that it cannot read them. Rushlight has
        none of its own.
      </p>
      <Input {...box} label="Broker’s address" placeholder="wss://" value={address} onInput={setAddress} />
      <Input {...box} label="User name" placeholder="If it asks for one" value={user} onInput={setUser} />
      <Input
        {...box}
        label="Password"
        hint="Each code that you show carries it, so use one that your players may know."
        value={password}
        onInput={setPassword}
      />
      {problem && (
        <p class="field-error" role="alert">
          {problem}
        </p>
      )}
    </Sheet>
  );
}
