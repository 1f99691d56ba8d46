import type { ComponentChildren, VNode } from 'preact';
import { cite } from '../engine/books';
import { promptOf } from '../engine/tables/prompt';
import type { TableResult } from '../engine/tables/result';
import type { TableRegistry } from '../engine/tables/table';
import { classes } from './classes';
import './styles/result.css';

interface PromptCardProps {
  line: TableResult;
  shelf: TableRegistry;
  /** Quiet buttons, beside the citation. */
  children?: ComponentChildren;
}

/** A table's result as a sentence to read out, with its book and page. */
export function PromptCard({ line: result, shelf: tables, children }: PromptCardProps): VNode {
  const table = 'table' in result.link && tables.get(result.link.table);
  const prompt = promptOf(result);
  return (
    <div class="prompt">
      <p class={classes(prompt.length > 140 && 'long')}>{prompt}</p>
      <div>
        <small>{table && cite(table)}</small>
        {children}
      </div>
    </div>
  );
}
