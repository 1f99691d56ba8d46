import { type Line, type Path, textOf } from './line';
import { promptOf } from './prompt';

/** A line and all beneath it, in reading order. */
export function outlineOf(line: Line, path: Path = []): { line: Line; path: Path }[] {
  return [{ line, path }, ...line.children.flatMap((child, index) => outlineOf(child, [...path, index]))];
}

/** Further rolls that are not part of the sentence, each under its title. */
function asides(line: Line, indent = '  '): string[] {
  return line.children.flatMap((child) =>
    child.adds || (line.says ?? line.text).includes(`{${child.key}}`)
      ? asides(child, indent)
      : [`${indent}${child.title}: ${textOf(child)}`, ...asides(child, `${indent}  `)],
  );
}

/** A result as plain text: its prompt, then whatever was rolled that the prompt leaves out. */
export function plainText(line: Line): string {
  return [promptOf(line), ...asides(line)].join('\n');
}
