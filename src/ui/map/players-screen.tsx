import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../button';
import { blockBack, go } from '../navigation';
import { isPlayer } from '../role';
import './map.css';

interface PlayersScreenProps {
  title: string;
  leaveTo: string;
  /** Where a player's own device goes instead. */
  playerLeavesTo?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen to hand to the players. Mark its route as `playerFacing`. */
export function PlayersScreen({
  title,
  leaveTo,
  playerLeavesTo = '/',
  tools,
  children,
}: PlayersScreenProps): VNode {
  const [asking, setAsking] = useState(false);
  // A player's own device has nothing behind the map to hide.
  const onPlayersDevice = isPlayer.value;
  useEffect(() => (onPlayersDevice ? undefined : blockBack(() => setAsking(false))), [onPlayersDevice]);
  useEffect(() => {
    document.title = `${title} · Rushlight`;
  }, [title]);
  // The second step is at the far end of the screen, so that a double tap cannot leave.
  return (
    <main class="map-for-players">
      <header>
        <h1 tabIndex={-1}>{title}</h1>
        <Button onClick={() => (onPlayersDevice ? go(playerLeavesTo) : setAsking(!asking))}>
          {asking ? 'Stay' : 'Leave'}
        </Button>
      </header>
      {children}
      <footer aria-live="polite">
        {asking ? (
          <Button look="main" onClick={() => go(leaveTo, { replace: true })}>
            I am the GM: show everything
          </Button>
        ) : (
          tools
        )}
      </footer>
    </main>
  );
}
