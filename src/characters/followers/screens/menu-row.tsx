import type { VNode } from 'preact';
import { Row } from '../../../ui';

export default function FollowersRow(): VNode {
  return <Row icon="gi:hooded-figure" title="Followers" to="/followers" />;
}
