import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { graduatesIn } from '../rules/graduate';

export default function GraduatesPrompt({ id }: { id: string }): VNode | null {
  const [first, ...others] = graduatesIn(records, id);
  if (!first) return null;
  const who = others.length > 0 ? `${others.length + 1} villagers` : first.name;
  return (
    <div class="rows">
      <Row icon="gi:laurels" title={`${who} can graduate`} onClick={() => sheet('level').open(first.id)} />
    </div>
  );
}
