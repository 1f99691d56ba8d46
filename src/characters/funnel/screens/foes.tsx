import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MonsterStats } from '../../../engine';
import { act } from '../../../store';
import { Button, go, Row, StatBlock, Stepper } from '../../../ui';
import { addFoes } from '../../fight/rules/foes';
import { FOE_LIMIT } from '../../party/records';

const HORDE = 4;

export function Foes({ monsters }: { monsters: readonly MonsterStats[] }): VNode {
  return (
    <>
      <h2 class="heading">Foes</h2>
      {monsters.length === 0 && (
        <p class="muted">This starter names no monsters. Invent what the story needs.</p>
      )}
      {monsters.map((monster, index) => (
        <Monster key={`${index}/${monster.name}`} monster={monster} />
      ))}
      <div class="rows">
        <Row icon="gi:crossed-swords" title="Open the fight" to="/fight" />
      </div>
    </>
  );
}

function Monster({ monster }: { monster: MonsterStats }): VNode {
  const [count, setCount] = useState(monster.tags.includes('Horde') ? HORDE : 1);
  return (
    <StatBlock monster={monster}>
      <div class="cluster">
        <Stepper
          label={`${monster.name}: how many`}
          caption="How many"
          min={1}
          max={FOE_LIMIT}
          value={count}
          onChange={setCount}
        />
        <Button
          icon="gi:crossed-swords"
          label={`Fight ${monster.name}`}
          onClick={() => act(addFoes, { monster, count }, () => go('/fight'))}
        >
          Fight
        </Button>
      </div>
    </StatBlock>
  );
}
