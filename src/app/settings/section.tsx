import type { ComponentChildren, VNode } from 'preact';
import './settings.css';

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="stack">
      <h2 class="heading">{title}</h2>
      {children}
    </section>
  );
}
