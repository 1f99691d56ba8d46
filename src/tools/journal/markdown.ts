import { formatTime, withoutLinks } from '../../engine';
import { escapeLine, oneLine } from '../notes/rules/escape';
import { byDay, type JournalLine } from './days';

function listItem({ at, text, type, from }: JournalLine): string {
  const start = `- ${formatTime(at)}${from ? ` (from ${oneLine(from)})` : ''}`;
  if (type === 'step') return `${start} ${oneLine(text)}`;
  if (type === 'undone') return `${start} ~~${oneLine(text)}~~ (undone)`;
  // Two spaces keep the writer's line breaks.
  const quoted = withoutLinks(text)
    .split(/\r\n?|\n/)
    .map((line) => `  > ${escapeLine(line)}`);
  return `${start} **Note**\n${quoted.join('  \n')}`;
}

/** The lines are oldest first. */
export function journalMarkdown(campaign: string, lines: readonly JournalLine[]): string {
  const days = byDay(lines).map((day) => `## ${day.title}\n\n${day.lines.map(listItem).join('\n')}`);
  return `${[`# ${oneLine(campaign)}`, ...days].join('\n\n')}\n`;
}
