import type { VNode } from 'preact';
import { LINE_LIMIT, NOTE_LIMIT } from '../engine';
import { TextField } from './text-field';

interface LinesFieldProps {
  id: string;
  label: string;
  value: readonly string[];
  /** The most lines that it accepts. */
  maxLines: number;
  /** The most characters in a line. */
  limit?: number;
  placeholder?: string;
  /** The height of the box, in lines. */
  lines?: number;
  onCommit: (lines: string[]) => void;
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

/** Edits a list of short texts in one box. */
export function LinesField(props: LinesFieldProps): VNode {
  const { id, label, value, maxLines, limit = LINE_LIMIT, placeholder, lines = 5, onCommit } = props;
  const validate = (text: string): string | undefined => {
    const typed = linesOf(text);
    if (typed.length > maxLines) return `At most ${maxLines} lines; this has ${typed.length}.`;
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
      validate={validate}
      onCommit={(text) => onCommit(linesOf(text))}
    />
  );
}
