import { promptOf } from './prompt';
import { type ResultPath, type TableResult, textOf } from './result';

/** A result and all beneath it, in reading order. */
export function outlineOf(
  result: TableResult,
  path: ResultPath = [],
): { result: TableResult; path: ResultPath }[] {
  return [{ result, path }, ...result.children.flatMap((child, index) => outlineOf(child, [...path, index]))];
}

/** The same results, without their paths. */
export function resultsIn(result: TableResult): TableResult[] {
  return [result, ...result.children.flatMap(resultsIn)];
}

/** Further rolls that are not part of the sentence, each under its title. */
function extraLines(result: TableResult, indent = '  '): string[] {
  return result.children.flatMap((child) =>
    child.adds || (result.says ?? result.text).includes(`{${child.key}}`)
      ? extraLines(child, indent)
      : [`${indent}${child.title}: ${textOf(child)}`, ...extraLines(child, `${indent}  `)],
  );
}

/** A result as plain text: its prompt, then whatever was rolled that the prompt leaves out. */
export function plainText(result: TableResult): string {
  return [promptOf(result), ...extraLines(result)].join('\n');
}
