import type { VNode } from 'preact';
import { signed } from '../../../engine/words';
import { records } from '../../../store/client';
import { Row } from '../../../ui/row';
import { Mouth } from '../../party/records';
import type { Follower } from '../records';
import { followersOf } from '../rules/followers';

/** Whatever is wrong with them. */
export function troubleOf({ hp, loyalty, mouth }: Follower): string {
  const hungry = records.find(Mouth, mouth)?.daysHungry;
  return [hp === 0 && 'Out of the action', loyalty === -3 && 'About to go', hungry && 'Hungry']
    .filter(Boolean)
    .join(' · ');
}

export function Cards({ followers }: { followers: readonly Follower[] }): VNode {
  return (
    <div class="grid">
      {followers.map((follower) => {
        const { id, name, hp, maxHp, quality, loyalty, tags } = follower;
        const trouble = troubleOf(follower);
        const detail = (
          <>
            {hp}/{maxHp} HP · Quality {signed(quality)} · Loyalty {signed(loyalty)}
            <br />
            {trouble ? <span class="miss">{trouble}</span> : tags.join(', ')}
          </>
        );
        return (
          <div key={id} class="rows">
            <Row icon="gi:hooded-figure" title={name} detail={detail} to={`/followers/${id}`} />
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
      <Cards followers={followers} />
    </section>
  );
}
