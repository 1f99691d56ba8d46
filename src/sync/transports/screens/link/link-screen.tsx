import type { VNode } from 'preact';
import { Button, isPlayer, linkOn, Screen, Sheet, type SheetHandle, sheet } from '../../../../ui';
import { hostLink, linkedDevices } from '../../../link/devices';
import { useKeptCamera } from '../use-kept-camera';
import { GuestView } from './guest-view';
import { HostView } from './host-view';
import { JoinSheet, joinSheet } from './join-sheet';
import { endLink, joinedAsGuest } from './session';
import './link.css';

declare module '../../../../ui/feature' {
  interface Slots {
    link: true;
  }
}

const endSheet: SheetHandle = sheet('end-link');

function EndSheet(): VNode {
  const end = (): void => {
    endSheet.close();
    endLink();
  };
  return (
    <Sheet of={endSheet} title="End the link?" button={{ text: 'End it', onClick: end }}>
      <p>Everyone keeps what they have played. Linking again takes a new code.</p>
    </Sheet>
  );
}

export default function LinkScreen(): VNode {
  useKeptCamera();
  const isHost = linkedDevices.value.length > 0;
  const isGuest = !isHost && (isPlayer.value || joinedAsGuest.value || Boolean(hostLink.value));
  const canJoin = !isHost && (hostLink.value?.state ?? 'lost') === 'lost';
  // A link that a reload or the other side has ended needs no second thought.
  const end = isHost || hostLink.value?.ended === false ? () => endSheet.open() : endLink;
  const joinLabel = linkOn.value ? 'Scan again' : 'Join the GM';
  return (
    <Screen
      title="Link"
      back="/"
      dock={
        <>
          {linkOn.value && <Button onClick={end}>{isGuest ? 'Leave' : 'End the link'}</Button>}
          {canJoin && (
            <Button look={isGuest ? 'main' : undefined} onClick={() => joinSheet.open()}>
              {isGuest ? joinLabel : 'Join a table'}
            </Button>
          )}
        </>
      }
    >
      {isGuest ? <GuestView /> : <HostView />}
      {joinSheet.value && !isHost && <JoinSheet />}
      {endSheet.value && <EndSheet />}
    </Screen>
  );
}
