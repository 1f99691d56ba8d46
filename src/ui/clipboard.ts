import { showBriefNotice, showError } from '../store';

/** Copies text and says so. Call it straight from a tap. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP has no `navigator.clipboard`.
    if (!copySelected(text)) return showError('This browser would not copy. Select the text instead.');
  }
  showBriefNotice('Copied');
}

function copySelected(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const box = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  // Nothing outside the sheet on top can be selected.
  (focused?.closest('dialog') ?? document.body).append(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
