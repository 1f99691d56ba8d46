import type { VNode } from 'preact';
import { records } from '../../../store';
import { PlayerView } from '../../../tools';
import { Row } from '../../../ui';

/** The party's food and maps, on a player's home screen. */
export default function PlayerViewPanel(): VNode | null {
  const { food, maps } = records.one(PlayerView);
  if (!(food || maps)) return null;
  return (
    <section class="stack">
      <h2 class="heading">At the last hand-over</h2>
      <div class="grid">
        {food && <Row class="feature" icon="gi:knapsack" title={`Food: ${food.days}`} detail={food.larder} />}
        {maps?.lands.map(({ title }, at) => (
          <Row
            key={`land${at}`}
            class="feature"
            icon="gi:treasure-map"
            title={title}
            detail="Map"
            to={`/world/${at}/players`}
          />
        ))}
        {maps?.dungeons.map(({ name }, at) => (
          <Row
            key={at}
            class="feature"
            icon="gi:dungeon-gate"
            title={name}
            detail="The way so far"
            to={`/tarot/${at}/players`}
          />
        ))}
      </div>
    </section>
  );
}
