import type { VNode } from 'preact';
import { records } from '../../../store';
import { Button, Sheet, sheet } from '../../../ui';
import { Character } from '../../party/records';
import { activeCharacters } from '../../party/rules/parties';
import { movesIn } from '../rules/campaign-moves';
import { MoveSheetView } from './move-sheet-panel';

const handle = sheet('move');

/** Opens any move from any screen. `id` is a move's, or `move@character`, or with a bonus `move@character@Market:1`. */
export default function AddressedMoveSheet({ id }: { id: string }): VNode {
  const [moveId, who, bonus = ''] = id.split('@');
  const move = movesIn(records).find((known) => known.id === moveId);
  if (!move)
    return (
      <Sheet of={handle} title="Unknown move">
        <p>Rushlight has no move at this address.</p>
      </Sheet>
    );
  const [, name, by] = /^(.{1,80}):(-?\d)$/.exec(bonus) ?? [];
  const [ability] = move.roll ?? [];
  const rollers = activeCharacters(records)
    .filter((member) => !ability || member[ability] !== undefined)
    .map((member) => member.id);
  return (
    <MoveSheetView
      key={move.id}
      of={handle}
      move={move}
      who={records.find(Character, who)?.id ?? (rollers.length === 1 ? rollers[0] : undefined)}
      rollers={rollers}
      onChoose={(chosen) => handle.open(`${move.id}@${chosen}${bonus && `@${bonus}`}`)}
      modifiers={name ? [{ name, by: Number(by) }] : []}
      actions={
        move.at && (
          <Button look="main" to={move.at}>
            Make this move
          </Button>
        )
      }
    />
  );
}
