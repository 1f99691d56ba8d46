import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconOrGlyph } from './icon';

interface EmptyStateProps {
  icon: IconOrGlyph;
  title: string;
  children: ComponentChildren;
}

/** What a screen is for, while it has nothing to show. */
export function EmptyState({ icon, title, children }: EmptyStateProps): VNode {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}
