import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, isInstalled, Row } from '../../ui';
import { installOffer } from '../install';
import type { OfflineStatus } from '../offline';
import { applyUpdate, offlineStatus, repairOfflineFiles, waitingUpdate } from '../offline';
import { InstallSheet, install, installSheet } from './install-sheet';
import { Section } from './section';

const STATUS_TEXT: Record<OfflineStatus, [title: string, detail: string]> = {
  checking: ['Getting ready for offline play…', 'Stay online for a moment'],
  ready: ['Ready offline', 'Every file is on this device'],
  incomplete: ['Not ready offline', 'Some files are missing. Repair while online.'],
  unavailable: ['Cannot work offline here', 'It still saves, but needs its server to start'],
};

export function DeviceSection(): VNode {
  const [title, detail] = STATUS_TEXT[offlineStatus.value];
  return (
    <Section title="This device">
      <div class="rows">
        <Row icon="gi:candle-light" title={title} detail={detail}>
          {offlineStatus.value === 'incomplete' && <Button onClick={repairOfflineFiles}>Repair</Button>}
        </Row>
        {waitingUpdate.value && (
          <Row icon="gi:scroll-unfurled" title="A new version is ready" detail="Every open tab will reload">
            <Button onClick={applyUpdate}>Update</Button>
          </Row>
        )}
        {isInstalled() ? (
          <Row icon="gi:smartphone" title="Installed" detail="Running as an app of its own" />
        ) : (
          <Row
            icon="gi:smartphone"
            title="How to install"
            detail="Your campaigns are safer in an installed app"
            onClick={() => installSheet.open()}
          >
            {installOffer.value && <Button onClick={install}>Install</Button>}
          </Row>
        )}
        <Persistence />
      </div>
      {!isSecureContext && (
        <p class="settings-aside">
          This address is plain HTTP. Rushlight runs and saves here, but cannot start offline, be installed,
          keep the screen awake, protect its storage, or use the camera or the share sheet. Those need an
          HTTPS address. Campaigns belong to their address, so move them with a backup.
        </p>
      )}
      {installSheet.value && <InstallSheet />}
    </Section>
  );
}

const PERSISTENCE = {
  unasked: ['Storage is not protected', 'The browser may erase it to make room'],
  granted: ['Storage is protected', 'The browser will not erase it to make room. Back up all the same.'],
  refused: [
    'The browser said no',
    'It may erase your campaigns to make room. Installing often changes its mind.',
  ],
  unavailable: ['Storage cannot be protected here', 'The browser may erase it to make room'],
} as const;

function Persistence(): VNode {
  const storage = navigator.storage as Partial<StorageManager> | undefined;
  const [state, setState] = useState<keyof typeof PERSISTENCE>(storage?.persist ? 'unasked' : 'unavailable');
  const unavailable = (): void => setState('unavailable');
  useEffect(() => {
    storage?.persisted?.().then((granted) => granted && setState('granted'), unavailable);
  }, []);
  const ask = (): void => {
    storage?.persist?.().then((granted) => setState(granted ? 'granted' : 'refused'), unavailable);
  };
  const [title, detail] = PERSISTENCE[state];
  return (
    <Row icon="gi:locked-chest" title={title} detail={<span aria-live="polite">{detail}</span>}>
      {state === 'unasked' && <Button onClick={ask}>Protect</Button>}
      {state === 'refused' && <Button onClick={ask}>Ask again</Button>}
    </Row>
  );
}
