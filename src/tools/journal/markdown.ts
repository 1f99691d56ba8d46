import { formatTime } from '../../engine';
import { byDay, type JournalLine } from './days';

/** One line of someone's text, which no Markdown reader will take for markup, HTML or a link. */
function escapeMarkdown(line: string): string {
  return line
    .trim()
    .replace(/[\\`*_[\]<>#|~&$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^[-+=:]|(?<=^\d+)[.)]/, '\\$&');
}

function oneLine(text: string): string {
  return escapeMarkdown(text.replace(/\s+/g, ' '));
}

function listItem({ at, text, type, from }: JournalLine): string {
  const start = `- ${formatTime(at)}${from ? ` (from ${oneLine(from)})` : ''}`;
  if (type === 'step') return `${start} ${oneLine(text)}`;
  if (type === 'undone') return `${start} ~~${oneLine(text)}~~ (undone)`;
  // Two spaces keep the writer's line breaks.
  const quoted = text.split(/\r\n?|\n/).map((line) => `  > ${escapeMarkdown(line)}`);
  return `${start} **Note**\n${quoted.join('  \n')}`;
}

/** The lines are oldest first. */
export function journalMarkdown(campaign: string, lines: readonly JournalLine[]): string {
  const days = byDay(lines).map((day) => `## ${day.title}\n\n${day.lines.map(listItem).join('\n')}`);
  return `${[`# ${oneLine(campaign)}`, ...days].join('\n\n')}\n`;
}
