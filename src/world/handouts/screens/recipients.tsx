import type { VNode } from 'preact';
import { Character } from '../../../characters';
import { toggled } from '../../../engine';
import { act, records } from '../../../store';
import { Toggle } from '../../../ui';
import type { Handout } from '../records';
import { giveHandout } from '../rules/handouts';

export function Recipients({ handout: { id, everyone, players } }: { handout: Handout }): VNode {
  const known = [...new Set([...records.all(Character).map(({ player }) => player), ...players])].filter(
    Boolean,
  );
  const given = everyone ? known : players;
  return (
    <section class="stack">
      <h2 class="heading">Give to</h2>
      <div class="rows">
        <Toggle
          label="All players"
          detail="It reaches a device at the next hand-over"
          on={everyone}
          onChange={(on) => act(giveHandout, { id, everyone: on })}
        />
        {known.map((player) => (
          <Toggle
            key={player}
            tick
            label={player}
            on={given.includes(player)}
            onChange={(on) => act(giveHandout, { id, players: toggled(given, player, on) })}
          />
        ))}
      </div>
    </section>
  );
}
