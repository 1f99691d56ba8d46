import type { VNode } from 'preact';
import { movesIn } from '../../../content/moves';
import { records } from '../../../store/client';
import { localSignal } from '../../../store/device-storage';
import { IconButton } from '../../../ui/button';
import { openSheets } from '../../../ui/frame';
import { Character } from '../../party/records';
import { movesFor } from '../rules/consequences';
import { latestRoll, Result } from './result';

const putAway = localSignal('roll-put-away', '');

/** The last roll, under the cards and never over them. With an `id`, only that character's. */
export default function RollTray({ id }: { id: string }): VNode | null {
  const last = latestRoll();
  if (!last || last.entry === putAway.value || openSheets.value.length > 0) return null;
  const { roll, entry } = last;
  if (!records.find(Character, roll.character) || (id && id !== roll.character)) return null;
  const moves = roll.move ? movesIn(records).filter((move) => move.id === roll.move) : movesFor(roll);
  return (
    <Result roll={roll} moves={moves} linked>
      <IconButton icon="close" label="Put the result away" onClick={() => (putAway.value = entry)} />
    </Result>
  );
}
