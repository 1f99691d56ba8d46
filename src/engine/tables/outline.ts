import { promptOf } from './prompt';
import { type ResultPath, type TableResult, textOf } from './result';

/** A line and all beneath it, in reading order. */
export function outlineOf(
  line: TableResult,
  path: ResultPath = [],
): { line: TableResult; path: ResultPath }[] {
  return [{ line, path }, ...line.children.flatMap((child, index) => outlineOf(child, [...path, index]))];
}

/** Further rolls that are not part of the sentence, each under its title. */
function asides(line: TableResult, indent = '  '): string[] {
  return line.children.flatMap((child) =>
    child.adds || (line.says ?? line.text).includes(`{${child.key}}`)
      ? asides(child, indent)
      : [`${indent}${child.title}: ${textOf(child)}`, ...asides(child, `${indent}  `)],
  );
}

/** A result as plain text: its prompt, then whatever was rolled that the prompt leaves out. */
export function plainText(line: TableResult): string {
  return [promptOf(line), ...asides(line)].join('\n');
}
