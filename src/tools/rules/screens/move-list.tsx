import type { VNode } from 'preact';
import { allMoves } from '../../../content/moves';
import type { Move } from '../../../engine';
import { Row, sheet } from '../../../ui';

const FIRST_GROUPS = ['Basic moves', 'Villager moves', 'Luck moves', 'Special moves'];

function rollText({ roll }: Move): string {
  if (!roll) return '';
  if (roll.length === 0) return '2d6';
  return roll.length > 3 ? '+any' : roll.map((ability) => `+${ability.toUpperCase()}`).join(' or ');
}

export function MoveList(): VNode {
  const groups = new Set([...FIRST_GROUPS, ...allMoves.map(({ group }) => group)]);
  return (
    <>
      {[...groups].map((group) => (
        <section key={group} class="stack">
          <h2 class="heading">{group}</h2>
          <div class="grid">
            {allMoves
              .filter((move) => move.group === group)
              .map((move) => (
                <div key={move.id} class="rows">
                  <Row
                    title={
                      <>
                        {move.name} <span class="muted">{rollText(move)}</span>
                      </>
                    }
                    detail={move.text}
                    onClick={() => sheet('move').open(move.id)}
                  />
                </div>
              ))}
          </div>
        </section>
      ))}
    </>
  );
}
