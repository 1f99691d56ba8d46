import type { VNode } from 'preact';
import { joinParts, signed } from '../../../engine';
import { records } from '../../../store';
import { Row } from '../../../ui';
import type { Follower } from '../../party/records';
import { getCreature } from '../../party/rules/creatures';
import { followersOf } from '../../party/rules/follower-stats';
import { FollowerTags } from './tags';

/** What is wrong with them. Empty if nothing is. */
export function followerStatus({ id, loyalty }: Follower): string {
  const { state, daysHungry } = getCreature(records, id);
  return joinParts(
    state === 'down' && 'Out of the action',
    loyalty === -3 && 'About to go',
    daysHungry && 'Hungry',
  );
}

export function FollowerCards({ followers }: { followers: readonly Follower[] }): VNode {
  return (
    <div class="grid">
      {followers.map((follower) => {
        const { id, name, hp, maxHp, quality, loyalty } = follower;
        const status = followerStatus(follower);
        const detail = (
          <>
            {hp}/{maxHp} HP · Quality {signed(quality)} · Loyalty {signed(loyalty)}
            {status && <span class="miss followers-status">{status}</span>}
          </>
        );
        return (
          <div key={id} class="rows">
            <Row icon="gi:hooded-figure" title={name} detail={detail} to={`/followers/${id}`} />
            <FollowerTags follower={follower} />
          </div>
        );
      })}
    </div>
  );
}

export default function PartyFollowers({ id }: { id: string }): VNode | null {
  const followers = followersOf(records, id);
  if (followers.length === 0) return null;
  return (
    <section>
      <h2 class="party-player">Followers</h2>
      <FollowerCards followers={followers} />
    </section>
  );
}
