import { htmlToText } from './html';
import { checkLength, PASSAGE_LIMIT } from './limits';

export interface FoundryContext {
  /** The titles of the file's own tables, by id. */
  titles: ReadonlyMap<string, string>;
  notes: string[];
}

const REFERENCE = /([@&]\w{1,20})\[([^[\]]{0,200})\](?:\{([^{}]{0,200})\})?/g;
const INLINE = /\[\[(?:\/([a-z]{1,12}) )?((?:[^[\]]|\[[^[\]]{0,40}\]){1,200})\]\](?:\{([^{}]{0,200})\})?/gi;
const FORMULA = /^(?:\d*d)?\d+(?: ?[-+*] ?(?:\d*d)?\d+)*(?= |$)/i;

/** A link to a table as ours. A link to anything else keeps only its label. */
export function linkText(address: string, label: string, { titles, notes }: FoundryContext): string {
  const id = address.split('.').pop() ?? '';
  const name = label || id;
  if (titles.has(id)) return `[[${titles.get(id)}]]`;
  if (/\b(?:Actor|Item|JournalEntry|Scene|Macro)\./.test(address)) return name;
  // Before version 13, only its name tells that a pack holds tables, and "vegetables" does not.
  const source = address.slice(0, address.length - id.length);
  if (/(?<![a-z])(?:roll)?tables?(?![a-z])/i.test(source.replace(/([a-z])([A-Z])/g, '$1 $2')))
    return `[[${name}]]`;
  if (/table/i.test(source))
    notes.push(`“${name}” was kept as words. If it is a table, write it as [[${name}]].`);
  return name;
}

/** "formula=2d6 type=fire average=true" as "2d6 fire". */
function plainArguments(written: string): string {
  return written
    .replace(/\b(?:average|format|apply|extended)\b(?:=\S+)?/g, '')
    .replace(/\bdc=/gi, 'DC ')
    .replace(/\b\w+=|"/g, '')
    .replace(/ +/g, ' ')
    .trim();
}

function inlineText(command: string, body: string, label: string, notes: string[]): string {
  if (/^(?:table|rolltable|rt)$/.test(command)) return `[[${body.trim()}]]`;
  if (/^(?:|r|gmr|br|sr|pr|[a-z]*roll)$/.test(command)) {
    const written = body.replace(/#.*/, '');
    const dice = written.replace(/\[[^[\]]*\]/g, '').trim();
    const flavours = [...written.matchAll(/\[([^[\]]+)\]/g)].map(([, flavour]) => flavour).join(', ');
    if (label.includes(dice)) return label.replace(dice, () => `[[${dice}]]`);
    return label ? `${label} ([[${dice}]])` : `[[${dice}]]${flavours && ` (${flavours})`}`;
  }
  const words = plainArguments(body);
  if (/^(?:damage|heal|healing)$/.test(command) && FORMULA.test(words) && !words.includes('@')) {
    const roll = words.replace(FORMULA, '[[$&]]');
    return label ? `${label} (${roll})` : roll;
  }
  notes.push(`“/${command} ${body}” cannot be rolled here, and was kept as words.`);
  return label || `${words} ${command}`;
}

/** Foundry's HTML, links and inline rolls as our markup. */
export function foundryText(html: string, context: FoundryContext): string {
  checkLength(html, PASSAGE_LIMIT);
  return htmlToText(html)
    .replace(INLINE, (written, command = '', body, label = '') =>
      command || /^\d*d\d/i.test(body)
        ? inlineText(command.toLowerCase(), body, label, context.notes)
        : written,
    )
    .replace(REFERENCE, (_, kind: string, target: string, label = '') => {
      if (kind.startsWith('&')) return label || plainArguments(target);
      return /^@(?:UUID|Embed|Compendium|RollTable|Table)$/i.test(kind)
        ? linkText(`${kind}.${target}`, label, context)
        : label || target;
    });
}
