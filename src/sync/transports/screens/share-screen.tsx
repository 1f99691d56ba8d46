import type { VNode } from 'preact';
import { Character } from '../../../characters';
import { records } from '../../../store';
import { Button, EmptyState, isPlayer, Row, Screen, Slot, Toggle } from '../../../ui';
import { knownPlayers } from '../known-players';
import { OtherDevice } from './other-device';
import { PlayerRow } from './player-row';
import { ReceiveSheet, receiveFile, receiveSheet } from './receive-sheet';
import { SendSheet, sendSheet, withMaps } from './send-sheet';
import { SharedContentList } from './shared-content';
import { useKeptCamera } from './use-kept-camera';
import './share.css';

declare module '../../../ui/feature' {
  interface Slots {
    share: true;
  }
}

function ToPlayers(): VNode {
  const players = knownPlayers(records);
  return (
    <section class="stack">
      {players.length > 0 ? (
        <>
          <h2 class="heading">To a player</h2>
          <div class="rows">
            {players.map((player) => (
              <PlayerRow
                key={player}
                title={player}
                villagers={records.where(Character, 'player', player)}
                onClick={() => sendSheet.open(player)}
              />
            ))}
            <Toggle
              label="Include the maps"
              detail="Only what the players have seen"
              on={withMaps.value}
              onChange={(on) => (withMaps.value = on)}
            />
          </div>
        </>
      ) : (
        <>
          <EmptyState icon="gi:trade" title="No one has a player yet">
            Muster villagers and hand them over to the players’ tablets, or receive the ones they rolled. It
            needs no network.
          </EmptyState>
          <Button to="/muster">Muster villagers</Button>
        </>
      )}
    </section>
  );
}

function ToGm(): VNode {
  const villagers = records.all(Character);
  return villagers.length > 0 ? (
    <>
      <h2 class="heading">To the GM</h2>
      <div class="rows">
        <PlayerRow title="Hand in" villagers={villagers} onClick={() => sendSheet.open()} />
      </div>
      <p class="muted">
        Hand in their wounds, XP and gear. Receive to get the GM’s changes, the party’s food and the maps.
      </p>
    </>
  ) : (
    <>
      <EmptyState icon="gi:trade" title="Nothing to hand in yet">
        Receive your villagers from the GM, or muster your own. It needs no network.
      </EmptyState>
      <Button to="/muster">Muster my own</Button>
    </>
  );
}

export default function ShareScreen(): VNode {
  useKeptCamera();
  return (
    <Screen
      title="Share"
      back="/"
      dock={
        <>
          <Button onClick={receiveFile}>Open a file</Button>
          <Button look="main" hint="A code or text" label="Receive" onClick={() => receiveSheet.open()}>
            Receive
          </Button>
        </>
      }
    >
      <Slot name="share" />
      {isPlayer.value && (
        <Row
          class="feature"
          icon="gi:linked-rings"
          title="Link"
          detail="Play live, on the table’s Wi-Fi"
          to="/link"
        />
      )}
      {isPlayer.value ? (
        <ToGm />
      ) : (
        <div class="panes">
          <ToPlayers />
          <div class="stack">
            <OtherDevice />
            <SharedContentList />
          </div>
        </div>
      )}
      {sendSheet.value && <SendSheet player={sendSheet.value} />}
      {receiveSheet.value && <ReceiveSheet />}
    </Screen>
  );
}
