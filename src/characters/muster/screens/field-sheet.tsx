import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { LINE_LIMIT, NAME_LIMIT, type ResultPath, resultAt, type TableResult, textOf } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, IconButton, ResultEditor, Row, type SheetHandle, sheet } from '../../../ui';
import { livingCharactersIn } from '../../party/rules/parties';
import { fieldResult, VILLAGER_FIELDS, type VillagerField } from '../rules/fields';
import type { Villager } from '../rules/plan';
import { nameInBond, reviseVillager } from '../rules/revise';
import { VILLAGER_TABLES } from '../rules/tables';

const fieldSheet: SheetHandle = sheet('line');

export function openField(id: string, field: VillagerField, path: ResultPath = []): void {
  fieldSheet.open([id, field, ...path].join('/'));
}

function resultsUnder(result: TableResult, path: ResultPath): [TableResult, ResultPath][] {
  return result.children.flatMap((child, index): [TableResult, ResultPath][] => [
    [child, [...path, index]],
    ...resultsUnder(child, [...path, index]),
  ]);
}

/** Edits one field of a villager, with the further rolls that it led to. */
export function FieldSheet({ villagers }: { villagers: readonly Villager[] }): VNode | null {
  const [id = '', name, ...steps] = fieldSheet.value?.split('/') ?? [];
  const villager = villagers.find(({ character }) => character.id === id);
  const field = VILLAGER_FIELDS.find((known) => known === name);
  if (!villager || !field) return null;
  const path = steps.map(Number);
  const top = fieldResult(villager.character, villager.origin, field);
  const result = resultAt(top, path);
  if (!result) return null;
  const table = 'table' in result.link && VILLAGER_TABLES.get(result.link.table);
  const isBond = field === 'bond' && path.length === 0;
  return (
    <ResultEditor
      of={fieldSheet}
      id={`muster/${fieldSheet.value}`}
      result={result}
      tables={VILLAGER_TABLES}
      limit={isBond ? LINE_LIMIT : NAME_LIMIT}
      onRevise={(revision) => act(reviseVillager, { id, field, path, revision })}
    >
      {path.length > 0 && (
        <Button look="quiet" icon="back" onClick={() => openField(id, field)}>
          {top.title}
        </Button>
      )}
      {result.children.length > 0 && (
        <div class="rows">
          {resultsUnder(result, path).map(([child, at]) => (
            <Row
              key={at.join()}
              title={textOf(child)}
              detail={child.title}
              onClick={() => openField(id, field, at)}
            >
              <IconButton
                icon="again"
                caption="Again"
                label={`Roll again: ${child.title}`}
                onClick={() => act(reviseVillager, { id, field, path: at, revision: { how: 'roll' } })}
              />
            </Row>
          ))}
        </div>
      )}
      {isBond && result.total !== undefined && <BondBlanks {...villager} />}
      {table && <small>{`${table.dice} · ${cite(table)}`}</small>}
    </ResultEditor>
  );
}

function BondBlanks({ character, origin }: Villager): VNode | null {
  const others = livingCharactersIn(records, character.party).filter(({ id }) => id !== character.id);
  if (others.length < 2) return null;
  return (
    <div class="stack muster-blanks">
      {origin.named.map((chosen, blank) => (
        <Choice
          key={blank}
          label={blank === 0 ? 'With' : 'About'}
          options={others.map(({ id, name }) => [id, name] as const)}
          value={chosen}
          onChoose={(who) => act(nameInBond, { id: character.id, blank, who })}
        />
      ))}
    </div>
  );
}
