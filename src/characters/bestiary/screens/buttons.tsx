import type { VNode } from 'preact';
import type { MonsterStats } from '../../../engine';
import { act } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import { Button, go, RollButtons, Stepper, sheet, useDraft } from '../../../ui';
import { FOE_LIMIT } from '../../party/records';
import { findTreasure, guardOf } from '../../treasure/rules/finding';
import type { MonsterChoices } from '../records';
import { addMonsterToFight, numberAppearingDice } from '../rules/encounter';

const openFight = (): void => sheet('fight').open();

export function TreasureButton({
  monster,
  choices,
}: {
  monster: MonsterStats;
  choices?: MonsterChoices;
}): VNode {
  const guard = guardOf(monster, choices?.options.includes('ancient') ? ['Ancient'] : []);
  return (
    <Button
      icon="gi:open-treasure-chest"
      onClick={() => act(findTreasure, { guard, tables }, () => go('/treasure'))}
    >
      Its treasure
    </Button>
  );
}

/** Starts a fight with as many as the dice say. */
export function FightButton({ monster, real }: { monster: MonsterStats; real?: boolean }): VNode {
  const dice = numberAppearingDice(monster);
  const start = (): void => act(addMonsterToFight, { monster }, openFight);
  return dice && real ? (
    <RollButtons hint={`${dice} appear`} onRoll={start}>
      Fight
    </RollButtons>
  ) : (
    <Button look="main" hint={dice ? `${dice} appear` : 'just one'} onClick={start}>
      Fight
    </Button>
  );
}

export function FightCountForm({ monster }: { monster: MonsterStats }): VNode {
  const [count, setCount] = useDraft('monsters/count', 2);
  return (
    <div class="cluster">
      <Stepper label="How many" value={count} min={1} max={FOE_LIMIT} onChange={setCount} />
      <Button onClick={() => act(addMonsterToFight, { monster, count }, openFight)}>Fight {count}</Button>
    </div>
  );
}
