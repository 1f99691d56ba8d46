import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { records } from '../../../store';
import { type CharacterGlance, PlayerView } from '../../../tools';
import { classes, linkOn, Row } from '../../../ui';
import './player-view.css';

/** The party's other characters, food and maps, on a player's home screen. */
export default function PlayerViewPanel(): VNode | null {
  const { food, others = [], maps } = records.one(PlayerView);
  if (!(food || maps || others.length > 0)) return null;
  return (
    <section class="stack">
      <h2 class="heading">{linkOn.value ? 'From the GM' : 'At the last hand-over'}</h2>
      {others.length > 0 && (
        <section class="grid" aria-label="The rest of the party">
          {others.map(glance)}
        </section>
      )}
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

function glance({ id, name, player, icon, calling, level, hp, maxHp, state }: CharacterGlance): VNode {
  return (
    <Row
      key={id}
      class="rows"
      icon={icon}
      title={name}
      detail={joinParts(`${calling} ${level || ''}`.trim(), player, state)}
    >
      <b class={classes('exchange-hp', hp === 0 && 'miss')}>
        {hp}/{maxHp} HP
      </b>
    </Row>
  );
}
