import type { VNode } from 'preact';
import { GameTags } from '../../../ui';
import type { Follower } from '../../party/records';
import './followers.css';

export function FollowerTags({ follower: { tags } }: { follower: Follower }): VNode | null {
  if (tags.length === 0) return null;
  return (
    <small class="followers-tags">
      <GameTags tags={tags} glossary="Follower tags" />
    </small>
  );
}
