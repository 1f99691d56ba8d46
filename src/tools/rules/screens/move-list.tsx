import type { VNode } from 'preact';
import { CLASSES } from '../../../content/dungeon-world/classes/classes';
import { allMoves } from '../../../content/moves';
import { joinParts, type Move } from '../../../engine';
import { Row, sheet } from '../../../ui';
import { Fold } from './fold';

const BASIC = 'Basic moves';
const FIRST_GROUPS = ['Special moves', 'Travel moves', 'Follower moves', 'Villager moves', 'Luck moves'];

const groups = [...new Set(allMoves.map(({ group }) => group))];
/** Headings that hold several groups each. */
const NESTED: Record<string, string[]> = {
  'Class moves': CLASSES.map(({ name }) => `${name} moves`),
  'Compendium class moves': groups.filter((group) => group.endsWith('(compendium)')),
};
const placed = [BASIC, ...FIRST_GROUPS, ...Object.values(NESTED).flat()];
const otherGroups = groups.filter((group) => !placed.includes(group));

const movesOf = (group: string): Move[] => allMoves.filter((move) => move.group === group);

function rollText({ roll }: Move): string {
  if (!roll) return '';
  if (roll.length === 0) return '2d6';
  return roll.length > 3 ? '+any' : roll.map((ability) => `+${ability.toUpperCase()}`).join(' or ');
}

function MoveRows({ group }: { group: string }): VNode {
  return (
    <div class="grid rules-moves">
      {movesOf(group)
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
  );
}

function foldedGroup(group: string): VNode {
  return (
    <Fold key={group} title={group} count={movesOf(group).length}>
      <MoveRows group={group} />
    </Fold>
  );
}

export function MoveList(): VNode {
  return (
    <>
      <h2 class="heading">{BASIC}</h2>
      <MoveRows group={BASIC} />
      <div>
        {FIRST_GROUPS.map(foldedGroup)}
        {Object.entries({ ...NESTED, 'Other moves': otherGroups }).map(([title, within]) => (
          <Fold key={title} title={title} count={within.flatMap(movesOf).length}>
            <div>{within.map(foldedGroup)}</div>
          </Fold>
        ))}
      </div>
    </>
  );
}
