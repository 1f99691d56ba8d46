import type { ComponentChildren, VNode } from 'preact';
import { Icon, useDraft } from '../../../ui';

interface FoldProps {
  title: string;
  count: number;
  /** Starts it open, as for the entry that a link leads to. */
  open?: boolean;
  children: ComponentChildren;
}

/** A headed group that stays as it was left, folded or not. */
export function Fold({ title, count, open, children }: FoldProps): VNode {
  const [unfolded, setUnfolded] = useDraft(`rules/${title}`, false);
  const shown = open || unfolded;
  return (
    <details
      class="rules-fold"
      open={shown}
      onToggle={(event) => setUnfolded(event.currentTarget.open || undefined)}
    >
      <summary>
        <b>{title}</b> <small class="muted">{count}</small>
        <Icon name="down" />
      </summary>
      {shown && <div class="stack">{children}</div>}
    </details>
  );
}
