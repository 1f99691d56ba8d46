import type { VNode } from 'preact';
import { Campaign, counted } from '../../../engine';
import { act, records } from '../../../store';
import { Icon, Pressable } from '../../../ui';
import { boonsOf, grantBoon, playerName, stakeBoons } from '../rules/tokens';
import './moves.css';

/** `id` is the player's name. */
export default function PlayerBoons({ id: player }: { id: string }): VNode | null {
  if (!records.one(Campaign).boons) return null;
  const { tokens = 0, staked = 0 } = boonsOf(records, player) ?? {};
  const name = playerName(player);
  return (
    <div class="moves-tokens">
      {staked > 0 && (
        <Pressable
          everyTap
          class="hit"
          label={`Take back one of ${name}’s ${counted(staked, 'boon')} on the next roll`}
          onClick={() => act(stakeBoons, { player, by: -1 })}
        >
          +{counted(staked, 'die', 'dice')}
        </Pressable>
      )}
      <Pressable label={`Grant ${name} a boon`} onClick={() => act(grantBoon, player)}>
        <Icon name="plus" />
        <span>Boon</span>
      </Pressable>
      <Pressable
        everyTap
        label={`Spend a boon: ${name} has ${tokens}`}
        disabled={tokens === 0}
        onClick={() => act(stakeBoons, { player, by: 1 })}
      >
        <Icon name="gi:round-star" />
        <b>{tokens}</b>
      </Pressable>
    </div>
  );
}
