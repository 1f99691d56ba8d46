import type { VNode } from 'preact';
import { records } from '../../../store';
import { Icon, IconButton, NoteText, Pressable } from '../../../ui';
import { isSecret, plainLine, type RecapLine } from '../records';
import { linkedLine, subjectOf, TOPIC_LOOKS } from '../rules/topics';
import './sessions.css';

interface RecapLinesProps {
  lines: readonly RecapLine[];
  onEdit?: (id: string) => void;
}

export function RecapLines({ lines, onEdit }: RecapLinesProps): VNode {
  return (
    <ul class="rows sessions-lines">
      {lines.map((line) => (
        <li key={line.id} class="row">
          <Icon name={TOPIC_LOOKS[line.topic].icon} />
          <LineText line={line} />
          {isSecret(line) && <small class="sessions-secret">Secret</small>}
          {onEdit && (
            <IconButton
              icon="edit"
              caption="Edit"
              label={`Edit ${plainLine(line)}`}
              onClick={() => onEdit(line.id)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function LineText({ line }: { line: RecapLine }): VNode {
  if (line.wording)
    return (
      <div class="sessions-text">
        <NoteText text={linkedLine(records, line)} shared={!isSecret(line)} />
      </div>
    );
  const to = subjectOf(records, line)?.to ?? (line.topic === 'treasure' ? '/treasure' : undefined);
  return to ? (
    <Pressable class="sessions-text" to={to}>
      {line.text}
    </Pressable>
  ) : (
    <span class="sessions-text">{line.text}</span>
  );
}
