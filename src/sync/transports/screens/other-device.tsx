import type { VNode } from 'preact';
import { Campaign } from '../../../engine';
import { records } from '../../../store';
import { Button, Row, Sheet, type SheetHandle, sheet } from '../../../ui';
import { GM_PEER, Peer } from '../../exchange/records';
import { SendParcel } from './send-parcel';
import { sendCampaign } from './shared-content';

const otherDeviceSheet: SheetHandle = sheet('other-device');

/** Until the other device has sent something, this one cannot tell what it lacks. */
function OtherDeviceSheet({ answered }: { answered: boolean }): VNode {
  return (
    <Sheet
      of={otherDeviceSheet}
      title="For my other device"
      dock={
        <Button
          look={answered ? undefined : 'main'}
          hint="As a file"
          label="Send the whole campaign"
          onClick={sendCampaign}
        >
          Send the whole campaign
        </Button>
      }
    >
      {answered ? (
        <>
          <SendParcel receiver={{ to: 'other-device' }} name={`${records.one(Campaign).name} changes`} />
          <p class="muted">On the other device, tap Share, then Receive. Secrets go too.</p>
        </>
      ) : (
        <>
          <p>Prepare on one device and play on another. Each keeps its own work and gains the other’s.</p>
          <p class="muted">
            On the other device, tap Share, then Open a file. Once it has sent something back, only what it
            lacks will go.
          </p>
        </>
      )}
    </Sheet>
  );
}

export function OtherDevice(): VNode {
  const answered = !!records.find(Peer, GM_PEER);
  return (
    <section class="stack">
      <h2 class="heading">To yourself</h2>
      <div class="rows">
        <Row
          icon="gi:cycle"
          title="My other device"
          detail={answered ? 'Only what it lacks' : 'Prepare on one, play on the other'}
          onClick={() => otherDeviceSheet.open()}
        />
      </div>
      {otherDeviceSheet.value && <OtherDeviceSheet answered={answered} />}
    </section>
  );
}
