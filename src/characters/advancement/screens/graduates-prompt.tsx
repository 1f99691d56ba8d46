import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row, sheet } from '../../../ui';
import { activeParty } from '../../party/rules/parties';
import { graduatesIn } from '../rules/graduate';

export default function GraduatesPrompt(): VNode | null {
  const [first, ...others] = graduatesIn(records, activeParty(records)?.id ?? '');
  if (!first) return null;
  const who = others.length > 0 ? `${others.length + 1} villagers` : first.name;
  return (
    <div class="rows">
      <Row icon="gi:laurels" title={`${who} can graduate`} onClick={() => sheet('level').open(first.id)} />
    </div>
  );
}
