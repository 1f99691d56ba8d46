/**
 * On iOS the keyboard covers the page, and may push it up, where other systems shrink it. This keeps the shell
 * and the sheets within what is in view: `--out-above` and `--out-below` are the heights that are not.
 */
export function followKeyboard(): void {
  const view = window.visualViewport;
  if (!view) return;
  const { style } = document.body;
  const fit = (): void => {
    // A pinch shrinks the view too, and must not move the layout.
    const out = view.scale > 1.01 ? 0 : Math.max(0, document.documentElement.clientHeight - view.height);
    const above = Math.min(out, Math.max(0, view.offsetTop));
    style.setProperty('--out-above', `${above}px`);
    style.setProperty('--out-below', `${out - above}px`);
    style.paddingBlock = 'var(--out-above) var(--out-below)';
  };
  view.addEventListener('scroll', fit);
  view.addEventListener('resize', () => {
    fit();
    if (view.scale <= 1.01)
      document.querySelector(':is(input, textarea):focus')?.scrollIntoView({ block: 'nearest' });
  });
}
