import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CLASSES } from '../../../content/dungeon-world/classes/classes';
import { allMoves } from '../../../content/moves';
import { joinParts, type Move } from '../../../engine';
import { Choice, Row, sheet } from '../../../ui';

const FIRST_GROUPS = ['Basic moves', 'Villager moves', 'Luck moves', 'Special moves'];

function rollText({ roll }: Move): string {
  if (!roll) return '';
  if (roll.length === 0) return '2d6';
  return roll.length > 3 ? '+any' : roll.map((ability) => `+${ability.toUpperCase()}`).join(' or ');
}

function MoveGroup({ group }: { group: string }): VNode {
  return (
    <section class="stack">
      <h2 class="heading">{group}</h2>
      <div class="grid">
        {allMoves
          .filter((move) => move.group === group)
          // A class's starting moves come before its advanced ones.
          .sort((a, b) => Number('playbook' in a) - Number('playbook' in b))
          .map((move) => (
            <div key={move.id} class="rows">
              <Row
                title={
                  <>
                    {move.name} <span class="muted">{rollText(move)}</span>
                  </>
                }
                detail={joinParts('level' in move && `Level ${move.level}+`, move.text)}
                onClick={() => sheet('move').open(move.id)}
              />
            </div>
          ))}
      </div>
    </section>
  );
}

export function MoveList(): VNode {
  const [shown, show] = useState<string>();
  const classGroups = CLASSES.map(({ name }) => [`${name} moves`, name] as const);
  const groups = new Set([...FIRST_GROUPS, ...allMoves.map(({ group }) => group)]);
  for (const [group] of classGroups) groups.delete(group);
  return (
    <>
      <Choice
        label="A class’s moves"
        options={classGroups}
        value={shown}
        onChoose={(group) => show(group === shown ? undefined : group)}
      />
      {(shown ? [shown] : [...groups]).map((group) => (
        <MoveGroup key={group} group={group} />
      ))}
    </>
  );
}
