import type { VNode } from 'preact';
import type { MonsterStats } from '../../../engine';
import { act } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import { Button, go, RollButtons, Stepper, useDraft } from '../../../ui';
import { FOE_LIMIT } from '../../party/records';
import { findTreasure, guardOf } from '../../treasure/rules/finding';
import type { MonsterChoices } from '../records';
import { saveMonster } from '../rules/maker';
import { addMonsterToFight, numberAppearingDice } from '../rules/number-appearing';

/** Without a `count`, the dice say how many. */
export function startFight(monster: MonsterStats, count?: number): void {
  act(addMonsterToFight, { monster, count }, () => go('/fight'));
}

export function openInMaker(choices: MonsterChoices): void {
  act(saveMonster, choices, ({ id }) => go(`/monsters/new?id=${id}`));
}

export function appearingText(monster: MonsterStats, count?: number): string {
  const number = count ?? numberAppearingDice(monster) ?? 1;
  return number === 1 ? 'just one' : `${number} appear`;
}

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

interface FightButtonProps {
  monster: MonsterStats;
  real?: boolean;
  /** It is not its screen's main action. */
  plain?: boolean;
}

/** Starts a fight with as many as the dice say. */
export function FightButton({ monster, real, plain }: FightButtonProps): VNode {
  const dice = numberAppearingDice(monster);
  const start = (): void => startFight(monster);
  return dice && real ? (
    <RollButtons hint={appearingText(monster)} onRoll={start}>
      Fight
    </RollButtons>
  ) : (
    <Button look={plain ? undefined : 'main'} hint={appearingText(monster)} onClick={start}>
      Fight
    </Button>
  );
}

export function FightCountForm({ monster }: { monster: MonsterStats }): VNode {
  const [count, setCount] = useDraft('monsters/count', 2);
  return (
    <div class="cluster">
      <Stepper label="How many" value={count} min={1} max={FOE_LIMIT} onChange={setCount} />
      <Button onClick={() => startFight(monster, count)}>Fight {count}</Button>
    </div>
  );
}
