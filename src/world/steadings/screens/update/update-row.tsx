import type { VNode } from 'preact';
import { Row } from '../../../../ui';

export default function UpdateRow(): VNode {
  return (
    <Row
      icon="gi:village"
      title="Update the world"
      detail="Between sessions, steadings rise and fall"
      to="/world/update"
    />
  );
}
