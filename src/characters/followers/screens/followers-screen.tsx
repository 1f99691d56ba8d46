import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, EmptyState, go, RollButtons, Screen, sheet } from '../../../ui';
import { followersOf } from '../../party/rules/follower-stats';
import { activeParty } from '../../party/rules/parties';
import { buildFollower } from '../rules/builder';
import { FollowerCards } from './cards';

function build(rolled: boolean): void {
  act(buildFollower, { tables: tablesIn(records), rolled }, ({ id }) =>
    go(`/followers/${id}${rolled ? '' : '?build=1'}`),
  );
}

export default function FollowersScreen(): VNode {
  const followers = followersOf(records, activeParty(records)?.id ?? '');
  return (
    <Screen
      title="Followers"
      back="/party"
      dock={<RollButtons onRoll={() => build(true)}>Roll a follower</RollButtons>}
    >
      {followers.length > 0 ? (
        <FollowerCards followers={followers} />
      ) : (
        <EmptyState icon="gi:hooded-figure" title="No one follows yet">
          Porters, guides, guards and tamed beasts. They eat with the party, carry its gear, and stay while
          they are paid.
        </EmptyState>
      )}
      <div class="cluster">
        <Button onClick={() => sheet('recruit').open()}>Recruit</Button>
        <Button onClick={() => build(false)}>Step by step</Button>
        <Button to="/monsters">From a monster</Button>
      </div>
    </Screen>
  );
}
