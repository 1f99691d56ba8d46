import type { VNode } from 'preact';
import {
  CALL_FOR_ASSISTANCE,
  DO_THEIR_THING,
  ORDER_FOLLOWER,
} from '../../../content/perilous-wilds/followers/moves';
import { act, records } from '../../../store';
import { Button, sheet } from '../../../ui';
import { rollDamage } from '../../moves/rules/damage';
import { Follower } from '../../party/records';
import { damageOf } from '../rules/followers';
import { FollowerMove } from './move-sheet';
import { FollowerTags } from './tags';

const MOVES = [ORDER_FOLLOWER, DO_THEIR_THING, CALL_FOR_ASSISTANCE];
const moveSheet = sheet('follower-move');

/** A follower's commonest rolls, away from their own screen. */
export default function MovesPanel({ id }: { id: string }): VNode | null {
  const follower = records.find(Follower, id);
  if (!follower) return null;
  const open = MOVES.find((move) => move.id === moveSheet.value);
  return (
    <div class="cluster">
      <FollowerTags follower={follower} />
      {MOVES.map((move) => (
        <Button key={move.id} onClick={() => moveSheet.open(move.id)}>
          {move.name}
        </Button>
      ))}
      {follower.damage && (
        <Button onClick={() => act(rollDamage, { id }, sheet('member').close)}>
          Damage {damageOf(follower)}
        </Button>
      )}
      {open && <FollowerMove of={moveSheet} follower={follower} move={open} />}
    </div>
  );
}
