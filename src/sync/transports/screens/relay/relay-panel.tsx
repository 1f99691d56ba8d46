import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { showThrown } from '../../../../store';
import { Button, isPlayer, Row, Sheet, type SheetHandle, sheet } from '../../../../ui';
import { hostLink } from '../../../link/devices';
import { hostOf } from '../../relay/broker';
import { type KeptRelay, keptRelay } from '../../relay/kept-relay';
import { inOtherTab } from '../../relay/one-tab';
import { connection, endRelay, resumeRelay, startRelay } from '../../relay/running';
import { BrokerSheet } from './broker-sheet';

const brokerSheet: SheetHandle = sheet('relay');
const turnOffSheet: SheetHandle = sheet('relay-off');

function TurnOffSheet(): VNode {
  const turnOff = (): void => {
    turnOffSheet.close();
    endRelay();
  };
  return (
    <Sheet
      of={turnOffSheet}
      title="Turn the relay off?"
      dock={<Button onClick={turnOff}>Turn it off</Button>}
    >
      <p>Each device that is linked through it will need a new code. No one loses what they have played.</p>
    </Sheet>
  );
}

function RelayOn({ relay }: { relay: KeptRelay }): VNode {
  const status = connection.value?.status.value;
  const problem = inOtherTab.value ? 'Another tab has taken the relay over.' : status?.problem;
  const state = status?.connected ? 'Connected' : 'Connecting…';
  useEffect(() => void resumeRelay().catch(showThrown), []);
  // The form has done its job.
  useEffect(() => {
    if (brokerSheet.value) brokerSheet.close();
  }, [brokerSheet.value]);
  return (
    <>
      <div class="rows">
        <Row icon="gi:radio-tower" title={hostOf(relay.broker)} detail={problem ? 'Not connected' : state}>
          {relay.side === 'host' && (
            <Button onClick={relay.pairings.length ? () => turnOffSheet.open() : endRelay}>Turn off</Button>
          )}
        </Row>
      </div>
      {problem && (
        <>
          <p class="field-error" role="alert">
            {problem}
          </p>
          <Button onClick={() => startRelay().catch(showThrown)}>
            {inOtherTab.value ? 'Use this tab' : 'Try again'}
          </Button>
        </>
      )}
      {turnOffSheet.value && <TurnOffSheet />}
    </>
  );
}

export default function RelayPanel(): VNode | null {
  const relay = keptRelay.value;
  if (!relay && (isPlayer.value || hostLink.value)) return null;
  return (
    <section class="stack">
      <h2 class="heading">Relay</h2>
      {relay ? (
        <RelayOn relay={relay} />
      ) : (
        <div class="rows">
          <Row
            icon="gi:radio-tower"
            title="Use a relay"
            detail="For remote players, or Wi-Fi that keeps devices apart"
            onClick={() => brokerSheet.open()}
          />
        </div>
      )}
      {!relay && brokerSheet.value && <BrokerSheet of={brokerSheet} />}
    </section>
  );
}
