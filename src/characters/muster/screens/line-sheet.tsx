import type { VNode } from 'preact';
import { shelf } from '../../../content/funnel-world/villagers/tables';
import { cite } from '../../../engine/books';
import { LINE_LIMIT, NAME_LIMIT } from '../../../engine/fields';
import { type ResultPath, resultAt, type TableResult, textOf } from '../../../engine/tables/result';
import { act, records } from '../../../store/client';
import { Button, IconButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { ResultEditor } from '../../../ui/result-editor';
import { Row } from '../../../ui/row';
import { livingIn } from '../../party/rules/parties';
import { lineOf, SUBJECTS, type Subject } from '../rules/lines';
import type { Villager } from '../rules/plan';
import { nameInBond, revise } from '../rules/revise';

const lineSheet: SheetHandle = sheet('line');

export function openLine(id: string, subject: Subject, path: ResultPath = []): void {
  lineSheet.open([id, subject, ...path].join('/'));
}

function linesUnder(line: TableResult, path: ResultPath): [TableResult, ResultPath][] {
  return line.children.flatMap((child, index): [TableResult, ResultPath][] => [
    [child, [...path, index]],
    ...linesUnder(child, [...path, index]),
  ]);
}

/** The line that is open for changing, with the further rolls that it led to. */
export function LineSheet({ villagers }: { villagers: readonly Villager[] }): VNode | null {
  const [id = '', named, ...steps] = lineSheet.value?.split('/') ?? [];
  const villager = villagers.find(({ self }) => self.id === id);
  const subject = SUBJECTS.find((known) => known === named);
  if (!villager || !subject) return null;
  const path = steps.map(Number);
  const top = lineOf(villager.self, villager.origin, subject);
  const line = resultAt(top, path);
  if (!line) return null;
  const table = 'table' in line.link && shelf.get(line.link.table);
  const isBond = subject === 'bond' && path.length === 0;
  return (
    <ResultEditor
      of={lineSheet}
      id={`muster/${lineSheet.value}`}
      line={line}
      shelf={shelf}
      limit={isBond ? LINE_LIMIT : NAME_LIMIT}
      onRevise={(revision) => act(revise, { id, subject, path, revision })}
    >
      {path.length > 0 && (
        <Button look="quiet" icon="back" onClick={() => openLine(id, subject)}>
          {top.title}
        </Button>
      )}
      {line.children.length > 0 && (
        <div class="rows">
          {linesUnder(line, path).map(([child, at]) => (
            <Row
              key={at.join()}
              title={textOf(child)}
              detail={child.title}
              onClick={() => openLine(id, subject, at)}
            >
              <IconButton
                icon="again"
                label={`Roll again: ${child.title}`}
                onClick={() => act(revise, { id, subject, path: at, revision: { how: 'roll' } })}
              />
            </Row>
          ))}
        </div>
      )}
      {isBond && line.total !== undefined && <Blanks {...villager} />}
      {table && <small>{`${table.dice} · ${cite(table)}`}</small>}
    </ResultEditor>
  );
}

function Blanks({ self, origin }: Villager): VNode | null {
  const others = livingIn(records, self.party).filter(({ id }) => id !== self.id);
  if (others.length < 2) return null;
  return (
    <div class="stack muster-blanks">
      {origin.named.map((chosen, blank) => (
        <Choice
          key={blank}
          label={blank === 0 ? 'With' : 'About'}
          options={others.map(({ id, name }) => [id, name] as const)}
          value={chosen}
          onChoose={(who) => act(nameInBond, { id: self.id, blank, who })}
        />
      ))}
    </div>
  );
}
