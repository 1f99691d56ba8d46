import type { VNode } from 'preact';
import { LINE_LIMIT, NOTE_LIMIT } from '../engine/fields';
import { TextField } from './text-field';

interface LinesFieldProps {
  id: string;
  label: string;
  value: readonly string[];
  /** How many lines it takes. */
  most: number;
  /** The longest that each may be. */
  limit?: number;
  placeholder?: string;
  /** How many it shows. */
  lines?: number;
  onCommit: (lines: string[]) => void;
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

/** Edits a list of short texts in one box. */
export function LinesField(props: LinesFieldProps): VNode {
  const { id, label, value, most, limit = LINE_LIMIT, placeholder, lines = 5, onCommit } = props;
  const faultIn = (text: string): string | undefined => {
    const typed = linesOf(text);
    if (typed.length > most) return `At most ${most} lines; this has ${typed.length}.`;
    return typed.some((line) => line.length > limit)
      ? `A line can hold at most ${limit} characters.`
      : undefined;
  };
  return (
    <TextField
      id={id}
      label={`${label}, one a line`}
      placeholder={placeholder}
      lines={lines}
      limit={NOTE_LIMIT}
      value={value.join('\n')}
      faultIn={faultIn}
      onCommit={(text) => onCommit(linesOf(text))}
    />
  );
}
