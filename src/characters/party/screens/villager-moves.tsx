import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { GameText } from '../../../ui';
import type { Character } from '../records';
import { villagerMoves } from '../rules/villager-moves';

export function VillagerMoves({ character }: { character: Character }): VNode {
  return (
    <>
      {villagerMoves(character.race).map((move) => (
        <div key={move.id} class="card">
          <h2>{move.name}</h2>
          <p>
            <GameText text={move.text} />
          </p>
          <small>{cite(move)}</small>
        </div>
      ))}
    </>
  );
}
