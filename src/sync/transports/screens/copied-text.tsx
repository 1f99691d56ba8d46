import type { VNode } from 'preact';

/** What was just copied, to select by hand where the clipboard is refused. */
export function CopiedText({ label, text }: { label: string; text: string }): VNode {
  return (
    <div class="field">
      <textarea
        aria-label={label}
        readOnly
        rows={2}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}
