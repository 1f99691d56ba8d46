import type { VNode } from 'preact';
import { localSignal, records } from '../../../store';
import { IconButton, openSheets } from '../../../ui';
import { Character } from '../../party/records';
import { movesIn } from '../rules/campaign-moves';
import { movesForAbility } from '../rules/roll-effects';
import { latestRoll } from './latest-roll';
import { Result } from './result';

const dismissedEntry = localSignal('roll-put-away', '');

/** The last roll, under the cards and never over them. With an `id`, only that character's. */
export default function RollTray({ id }: { id: string }): VNode | null {
  const last = latestRoll.value;
  if (!last || last.entry === dismissedEntry.value || openSheets.value.length > 0) return null;
  const { roll, entry } = last;
  if (!records.find(Character, roll.character) || (id && id !== roll.character)) return null;
  const moves = roll.move ? movesIn(records).filter((move) => move.id === roll.move) : movesForAbility(roll);
  return (
    <Result roll={roll} moves={moves} linked>
      <IconButton icon="close" label="Put the result away" onClick={() => (dismissedEntry.value = entry)} />
    </Result>
  );
}
