import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { findResult } from '../../../tools';
import { Button } from '../../../ui';
import { addPerson, personPath } from '../rules/people';
import { linesOfResult, personWithLines } from '../rules/rolls';

export default function ResultPanel({ id }: { id: string }): VNode | null {
  const result = findResult(records, id);
  const lines = result && linesOfResult(result.line);
  if (!lines) return null;
  const person = personWithLines(records, lines);
  return person ? (
    <Button to={personPath(person)}>Open {person.name}</Button>
  ) : (
    <Button onClick={() => act(addPerson, lines)}>Add to People</Button>
  );
}
