import { afterPaint } from './after-paint';

/** A touch that is gone sooner was a flick or the start of a scroll. */
const SETTLES_AFTER = 40;

/**
 * Marks the control under a finger as `data-held`. With `:active`, the browser would paint the page again
 * between the finger's lifting and the tap's result.
 */
export function markHeldControls(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let held: Element | null = null;
  const release = (): void => {
    clearTimeout(timer);
    const control = held;
    held = null;
    if (control) void afterPaint().then(() => control.toggleAttribute('data-held', control === held));
  };
  addEventListener('pointerdown', ({ target }) => {
    release();
    timer = setTimeout(() => {
      held = (target as Element).closest('button:enabled, a');
      held?.toggleAttribute('data-held', true);
    }, SETTLES_AFTER);
  });
  for (const end of ['pointerup', 'pointercancel', 'contextmenu']) addEventListener(end, release, true);
}
