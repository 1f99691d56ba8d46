import type { VNode } from 'preact';
import type { MonsterStats } from '../../../engine/monsters';
import { act } from '../../../store/client';
import { builtInTables as shelf } from '../../../tools/tables/registry';
import { Button } from '../../../ui/button';
import { go, sheet } from '../../../ui/navigation';
import { RollButtons } from '../../../ui/roll-buttons';
import { Stepper } from '../../../ui/stepper';
import { useDraft } from '../../../ui/use-draft';
import { FOE_LIMIT } from '../../party/records';
import { findTreasure, guardOf } from '../../treasure/rules/finding';
import type { Recipe } from '../records';
import { appearing, meet } from '../rules/meeting';

const toFight = (): void => sheet('fight').open();

export function TreasureButton({ monster, recipe }: { monster: MonsterStats; recipe?: Recipe }): VNode {
  const guard = guardOf(monster, recipe?.options.includes('ancient') ? ['Ancient'] : []);
  return (
    <Button
      icon="gi:open-treasure-chest"
      onClick={() => act(findTreasure, { guard, shelf }, () => go('/treasure'))}
    >
      Its treasure
    </Button>
  );
}

/** Starts a fight with as many as the dice say. */
export function FightButton({ monster, real }: { monster: MonsterStats; real?: boolean }): VNode {
  const dice = appearing(monster);
  const start = (): void => act(meet, { monster }, toFight);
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

export function ChosenNumber({ monster }: { monster: MonsterStats }): VNode {
  const [count, setCount] = useDraft('monsters/count', 2);
  return (
    <div class="cluster">
      <Stepper label="How many" value={count} min={1} max={FOE_LIMIT} onChange={setCount} />
      <Button onClick={() => act(meet, { monster, count }, toFight)}>Fight {count}</Button>
    </div>
  );
}
