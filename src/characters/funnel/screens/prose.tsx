import type { VNode } from 'preact';
import './funnel.css';

export function ReadAloud({ text }: { text: string }): VNode {
  return (
    <div class="funnel-paper">
      <h2>Read aloud</h2>
      {text.split(/\n+/).map((paragraph, index) => (
        <p key={index} dir="auto">
          {paragraph}
        </p>
      ))}
    </div>
  );
}

export function Bullets({ title, entries }: { title?: string; entries: readonly string[] }): VNode | null {
  if (entries.length === 0) return null;
  return (
    <>
      {title && <h2 class="heading">{title}</h2>}
      <ul class="card funnel-bullets">
        {entries.map((entry, index) => (
          <li key={index}>{entry}</li>
        ))}
      </ul>
    </>
  );
}
