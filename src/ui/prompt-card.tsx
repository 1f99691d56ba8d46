import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { promptOf, type TableRegistry, type TableResult } from '../engine';
import { classes } from './classes';
import { GameText } from './game-text';
import { ShellContext } from './shell-context';

interface PromptCardProps {
  result: TableResult;
  tables: TableRegistry;
  /** Quiet buttons, beside the citation. */
  children?: ComponentChildren;
}

/** A table's result as a sentence to read out, with its book and page. */
export function PromptCard({ result, tables, children }: PromptCardProps): VNode {
  const { cite } = useContext(ShellContext);
  const table = 'table' in result.link && tables.get(result.link.table);
  const prompt = promptOf(result);
  return (
    <div class="prompt">
      <p class={classes(prompt.length > 140 && 'long')}>
        <GameText text={prompt} />
      </p>
      <div>
        <small>{table && cite(table)}</small>
        {children}
      </div>
    </div>
  );
}
