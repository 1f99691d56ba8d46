import type { VNode } from 'preact';
import { stands } from '../../../store/entry';
import { useJournal } from '../../../store/use-journal';
import { Button } from '../../../ui/button';
import { Felt } from './felt';
import { PastRolls } from './past-rolls';
import { pool, roll } from './pool';
import { PoolBuilder } from './pool-builder';
import './tray.css';

const PAST_ROLLS = 30;

export function Tray(): VNode {
  const rolls = useJournal(PAST_ROLLS, 'roll').filter(stands);
  return (
    <div class="tray">
      <PastRolls rolls={rolls} />
      <Felt last={rolls[0]} />
      <PoolBuilder />
    </div>
  );
}

export function TrayDock(): VNode {
  return (
    <Button look="main" disabled={!pool.value.trim()} onClick={roll}>
      Roll
    </Button>
  );
}
