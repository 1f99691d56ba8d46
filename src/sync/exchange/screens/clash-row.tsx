import type { VNode } from 'preact';
import { counted } from '../../../engine';
import { Row } from '../../../ui';
import { useClashes } from './use-clashes';

export default function ClashRow(): VNode | null {
  const clashes = useClashes() ?? [];
  const [first] = clashes;
  if (!first) return null;
  return (
    <Row
      class="feature"
      icon="gi:scales"
      title={`${counted(clashes.length, 'clash', 'clashes')} to settle`}
      detail={`${first.subject} · ${first.question}`}
      to="/clashes"
    />
  );
}
