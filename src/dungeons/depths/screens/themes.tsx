import type { VNode } from 'preact';
import { promptOf } from '../../../engine';
import { act, records } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import { Button, classes, Pressable, ResultTree, Sheet, Stepper, sheet } from '../../../ui';
import { BOX_LIMIT, Theme } from '../records';
import { themesOf } from '../rules/progress';
import { addTheme, removeTheme, reviseTheme, setCountdown } from '../rules/themes';

const themeSheet = sheet('theme');

export function Themes({ id }: { id: string }): VNode {
  const open = records.find(Theme, themeSheet.value);
  return (
    <section class="rows" aria-label="Themes">
      {themesOf(records, id).map(({ id, line, boxes, marked }) => (
        <div key={id} class="row">
          <Pressable
            class="row-body"
            label={`${promptOf(line)}: ${marked} of ${boxes}`}
            onClick={() => themeSheet.open(id)}
          >
            <span class="row-words">
              <b>{marked < boxes ? promptOf(line) : <s>{promptOf(line)}</s>}</b>
            </span>
            <span class="depths-countdown">
              {Array.from({ length: boxes }, (_, box) => (
                <i key={box} class={classes(box < marked && 'marked')} />
              ))}
            </span>
          </Pressable>
        </div>
      ))}
      <Button look="quiet" icon="plus" onClick={() => act(addTheme, { id, tables })}>
        Add a theme
      </Button>
      {open && <ThemeSheet theme={open} />}
    </section>
  );
}

function ThemeSheet({ theme: { id, line, boxes, marked } }: { theme: Theme }): VNode {
  const remove = (): void => act(removeTheme, id, themeSheet.close);
  return (
    <Sheet of={themeSheet} title="Theme" button={{ text: 'Remove', look: 'danger', onClick: remove }}>
      <ResultTree
        editor={sheet('line')}
        id={id}
        result={line}
        tables={tables}
        onRevise={(path, revision) => act(reviseTheme, { id, tables, path, revision })}
      />
      <div class="cluster">
        <Stepper
          label="Marked"
          value={marked}
          max={boxes}
          onChange={(marked) => act(setCountdown, { id, marked })}
        />
        <Stepper
          label="Boxes"
          value={boxes}
          min={1}
          max={BOX_LIMIT}
          onChange={(boxes) => act(setCountdown, { id, boxes })}
        />
      </div>
    </Sheet>
  );
}
