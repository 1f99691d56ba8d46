import { repeatedLink } from './markup';

/** The Dice Roller plugin's flags that change only how a result is shown. */
const DISPLAY_FLAG = /^(?:nodice|(?:no)?(?:form|render|paren)|none|text\(.*\))$/i;
const LINK = /\[\[([^[\]]*)\]\]|\[([^[\]]*)\]\(([^()[\]]*)\)/;

/** What a link calls its table: the block's id, or else the whole name. */
function targetOf(link: string): string {
  return /(?:\^|%5E)([\w-]+)/i.exec(link)?.[1] ?? link.replace(/\|.*/, '');
}

/** What follows `dice:` in an Obsidian note, as our markup. */
export function diceRollerText(written: string, notes: string[]): string {
  const roll = written.replaceAll('&#124;', '|').trim();
  const link = LINK.exec(roll);
  const [rest = '', ...flags] = roll.slice(link ? link.index + link[0].length : 0).split('|');
  const name = link ? targetOf(link[1] ?? link[3] ?? '') : rest.trim();
  for (const flag of flags.map((each) => each.trim()).filter((each) => !DISPLAY_FLAG.test(each)))
    notes.push(
      link
        ? `A link asks for only “${flag}” of “${name}”, but it will give every column.`
        : `“|${flag}” after ${name} was left out.`,
    );
  return link ? repeatedLink(name, roll.slice(0, link.index).trim().replace(/d$/, ''), notes) : `[[${name}]]`;
}
