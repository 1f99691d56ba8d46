import type { VNode } from 'preact';
import { outlineOf } from '../engine/tables/outline';
import { detailsFor, type ResultPath, type TableResult, textOf } from '../engine/tables/result';
import type { DetailChange, Revision } from '../engine/tables/roller';
import type { TableRegistry } from '../engine/tables/table';
import { capitalised } from '../engine/words';
import { Button, IconButton, Tap } from './button';
import type { SheetHandle } from './navigation';
import { ResultEditor } from './result-editor';
import './styles/result.css';

interface LineTreeProps {
  /** The sheet in which a line is edited. Two trees on show at once need one each. */
  editor: SheetHandle;
  /** Names the result, for keeping half-typed text. */
  id: string;
  line: TableResult;
  shelf: TableRegistry;
  onRevise: (path: ResultPath, revision: Revision | DetailChange) => void;
}

/** The rolls behind a result, each of which can be changed alone, and the details that its tables suggest. */
export function ResultTree({ editor, id, line: top, shelf, onRevise }: LineTreeProps): VNode {
  const lines = outlineOf(top).map((each) => ({ ...each, at: [0, ...each.path].join('.') }));
  const open = lines.find(({ at }) => at === editor.value);
  const offers = lines.flatMap(({ line, path, at }) =>
    Object.entries(detailsFor(line, shelf)).map(([key, link]) => {
      const title = link.title ?? ('table' in link ? shelf.get(link.table)?.title : undefined) ?? key;
      return { title, of: textOf(line), path, key, at };
    }),
  );
  return (
    <>
      <div class="rows">
        {lines.map(({ line, path, at }) => (
          <div key={at} class="row tree-line" style={{ marginLeft: `${Math.min(path.length, 5) * 10}px` }}>
            <Tap class="row-body" onClick={() => editor.open(at)}>
              <small>{line.total}</small>{' '}
              <span class="row-words">
                <small>{line.title}</small> {capitalised(textOf(line))}
              </span>
            </Tap>
            {line.adds && (
              <IconButton
                icon="close"
                label={`Drop ${line.title}`}
                onClick={() => onRevise(path, { how: 'drop' })}
              />
            )}
            <IconButton
              icon="again"
              label={`Roll ${line.title} again`}
              onClick={() => onRevise(path, { how: 'roll' })}
            />
          </div>
        ))}
      </div>
      {offers.length > 0 && (
        <div class="choice">
          {offers.map(({ title, of, path, key, at }) => (
            <Button
              key={at + key}
              icon="plus"
              label={`Add ${title}`}
              hint={offers.some((other) => other.title === title && other.at !== at) ? of : undefined}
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
          line={open.line}
          shelf={shelf}
          onRevise={(revision) => onRevise(open.path, revision)}
        />
      )}
    </>
  );
}
