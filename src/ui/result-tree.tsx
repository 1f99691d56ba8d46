import type { VNode } from 'preact';
import type { DetailChange, Revision, TableRegistry } from '../engine';
import { capitalised, detailsFor, outlineOf, type ResultPath, type TableResult, textOf } from '../engine';
import { Button, IconButton, Pressable } from './button';
import type { SheetHandle } from './navigation';
import { ResultEditor } from './result-editor';

interface ResultTreeProps {
  /** The sheet in which a roll is edited. Two trees shown at once need one each. */
  editor: SheetHandle;
  /** Names the result, for keeping half-typed text. */
  id: string;
  result: TableResult;
  tables: TableRegistry;
  onRevise: (path: ResultPath, revision: Revision | DetailChange) => void;
}

/** The rolls behind a result, each of which can be changed alone, and the details that its tables suggest. */
export function ResultTree({ editor, id, result: top, tables, onRevise }: ResultTreeProps): VNode {
  const rolls = outlineOf(top).map((each) => ({ ...each, at: [0, ...each.path].join('.') }));
  const open = rolls.find(({ at }) => at === editor.value);
  const details = rolls.flatMap(({ result, path, at }) =>
    Object.entries(detailsFor(result, tables)).map(([key, link]) => {
      const title = link.title ?? ('table' in link ? tables.get(link.table)?.title : undefined) ?? key;
      return { title, of: textOf(result), path, key, at };
    }),
  );
  return (
    <>
      <div class="rows">
        {rolls.map(({ result, path, at }) => (
          <div key={at} class="row tree-line" style={{ marginLeft: `${Math.min(path.length, 5) * 10}px` }}>
            <Pressable class="row-body" onClick={() => editor.open(at)}>
              <small>{result.total}</small>{' '}
              <span class="row-words">
                <small>{result.title}</small> {capitalised(textOf(result))}
              </span>
            </Pressable>
            {result.adds && (
              <IconButton
                icon="close"
                label={`Drop ${result.title}`}
                onClick={() => onRevise(path, { how: 'drop' })}
              />
            )}
            <IconButton
              icon="again"
              caption="Again"
              label={`Roll ${result.title} again`}
              onClick={() => onRevise(path, { how: 'roll' })}
            />
          </div>
        ))}
      </div>
      {details.length > 0 && (
        <div class="choice">
          {details.map(({ title, of, path, key, at }) => (
            <Button
              key={at + key}
              icon="plus"
              label={`Add ${title}`}
              hint={details.some((other) => other.title === title && other.at !== at) ? of : undefined}
              onClick={() => onRevise(path, { how: 'detail', key })}
            >
              {title}
            </Button>
          ))}
        </div>
      )}
      {open && (
        <ResultEditor
          of={editor}
          id={`${id}/${open.at}`}
          result={open.result}
          tables={tables}
          onRevise={(revision) => onRevise(open.path, revision)}
        />
      )}
    </>
  );
}
