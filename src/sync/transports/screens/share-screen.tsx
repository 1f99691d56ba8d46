import type { VNode } from 'preact';
import { Character, groupByPlayer } from '../../../characters';
import { records } from '../../../store';
import { Button, EmptyState, isPlayer, Screen, Toggle } from '../../../ui';
import { PlayerRow } from './player-row';
import { ReceiveSheet, receiveFile, receiveSheet } from './receive-sheet';
import { SendSheet, sendSheet, withMaps } from './send-sheet';
import { SharedContentList } from './shared-content';
import './share.css';

function ToPlayers(): VNode {
  const players = groupByPlayer(records.all(Character)).filter(([player]) => player);
  return (
    <section class="stack">
      {players.length > 0 ? (
        <>
          <h2 class="heading">To a player</h2>
          <div class="rows">
            {players.map(([player, theirs]) => (
              <PlayerRow
                key={player}
                title={player}
                villagers={theirs}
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
            Muster villagers and deal them to the players’ tablets, or receive the ones they rolled. It needs
            no network.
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
      {isPlayer.value ? (
        <ToGm />
      ) : (
        <div class="panes">
          <ToPlayers />
          <SharedContentList />
        </div>
      )}
      {sendSheet.value && <SendSheet player={sendSheet.value} />}
      {receiveSheet.value && <ReceiveSheet />}
    </Screen>
  );
}
