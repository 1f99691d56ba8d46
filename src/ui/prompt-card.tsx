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
  /** Quiet buttons, beside the page. */
  children?: ComponentChildren;
}

/** A result on paper, as it is read out, with the page that it comes from. */
export function PromptCard({ line, shelf, children }: PromptCardProps): VNode {
  const table = 'table' in line.link && shelf.get(line.link.table);
  const prompt = promptOf(line);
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
