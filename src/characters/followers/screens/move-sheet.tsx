import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ORDER } from '../../../content/perilous-wilds/followers/moves';
import type { Move } from '../../../engine/moves';
import { signed } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { RollButtons } from '../../../ui/roll-buttons';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import type { Consequence } from '../../moves/rules/consequences';
import { sumOf } from '../../moves/rules/roll';
import type { Follower } from '../records';
import { assist, dealDamage, loseLoyalty, takeTheBlow } from '../rules/moves';
import { followerBonuses, rollForFollower } from '../rules/roll';
import { lastRollOf, MoveResult, MoveText, useLeader } from './move-parts';

export const moveSheet: SheetHandle = sheet('does');

export function MoveSheet({ follower: { id, name }, move }: { follower: Follower; move: Move }): VNode {
  const [who, picker] = useLeader();
  const [by, setBy] = useState(0);
  const attempt = { id, move, bonuses: [{ name: 'extra', by }] };
  const modifier = sumOf(followerBonuses(records, attempt));
  const roll = lastRollOf(move, id);
  const offers: Consequence[] = [];
  if (move.id === ORDER.id && roll && roll.band !== 'hit')
    offers.push({ key: 'loyalty', label: '−1 Loyalty', apply: (draft) => loseLoyalty(draft, id) });
  if (roll && move.outcomes?.[roll.band]?.damage)
    offers.push({
      key: 'blow',
      label: 'Damage',
      apply: (draft, _, chance) => dealDamage(draft, { id }, chance),
    });
  const dock = move.roll ? (
    <>
      {roll && <MoveResult {...{ move, roll, who, offers }} />}
      <RollButtons hint={name} onRoll={() => act(rollForFollower, attempt)}>
        Roll {modifier ? signed(modifier) : '2d6'}
      </RollButtons>
    </>
  ) : (
    who && (
      <>
        <Button onClick={() => act(dealDamage, { id, who })}>Best damage</Button>
        <Button onClick={() => act(takeTheBlow, { id, who })}>Spend 1 hold</Button>
        <Button look="main" onClick={() => act(assist, { id, who }, moveSheet.close)}>
          +1 forward
        </Button>
      </>
    )
  );
  return (
    <Sheet of={moveSheet} title={move.name} dock={dock}>
      <MoveText move={move} />
      {picker}
      {move.roll && <Stepper label="Extra bonus" value={by} min={-9} max={9} onChange={setBy} />}
    </Sheet>
  );
}
