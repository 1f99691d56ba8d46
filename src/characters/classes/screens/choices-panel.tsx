import type { VNode } from 'preact';
import { records } from '../../../store';
import { Row, sheet } from '../../../ui';
import { choiceGroupsFor, choicesText, chooserOf, isOpen } from '../rules/picks';

export default function ChoicesPanel({ id }: { id: string }): VNode | null {
  const chooser = chooserOf(records, id);
  const groups = choiceGroupsFor(chooser);
  if (groups.length === 0) return null;
  return (
    <div class="rows">
      {groups.map((group) => (
        <Row
          key={group.title}
          icon="edit"
          title={
            group.fields.some((field) => isOpen(chooser, field)) ? `${group.title}: choose` : group.title
          }
          detail={choicesText(chooser, group) || 'Nothing yet'}
          onClick={() => sheet('class-choices').open(id)}
        />
      ))}
    </div>
  );
}
