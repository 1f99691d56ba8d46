import type { ComponentChildren, VNode } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { IconButton } from './button';
import { classes } from './classes';
import { Dock, type DockProps } from './dock';
import type { Loader } from './feature';
import { Lazy } from './lazy';
import { menuSheet, ScreenMenu } from './menu';
import { param } from './navigation';
import { openSheets, ShellContext } from './shell-context';
import { isWide } from './wide';

// Lazy, so that the start script holds no sheet.
const loadMenu: Loader = () => import('./more-sheet');

/** Where a search began, if one led here. */
const cameFrom = param('back');

const SHORT_TITLE = 15;

/** Apart from `Screen`, so that opening a sheet does not draw the screen again. */
function WhileUncovered({ children }: { children: ComponentChildren }): ComponentChildren {
  return openSheets.value.length === 0 && children;
}

interface ScreenProps extends DockProps {
  title: string;
  /** The route one level up. */
  back?: string;
  /** Icon buttons beside the title. */
  actions?: ComponentChildren;
  /** Rows for what is seldom needed, under "More". */
  menu?: ComponentChildren;
  /** The last roll, between the body and the dock. */
  result?: ComponentChildren;
  /** Goes on the scrolling body. */
  class?: string;
  children: ComponentChildren;
}

/** Every route renders one: it is the page's `main` and holds its `h1`. */
export function Screen({
  title,
  back,
  actions,
  menu,
  result,
  class: name,
  children,
  ...dock
}: ScreenProps): VNode {
  const shell = useContext(ShellContext);
  const backTo = cameFrom.value?.startsWith('/') ? cameFrom.value : back;
  // With the screen, so that a screen reader has the new title when the focus moves.
  useLayoutEffect(() => {
    document.title = `${title} · Rushlight`;
  }, [title]);
  return (
    <main class="screen">
      <div class="bar">
        {backTo && <IconButton icon="back" label="Back" caption resumes to={backTo} />}
        <h1 tabIndex={-1} class={title.length > SHORT_TITLE ? 'long' : undefined}>
          {title}
        </h1>
        {actions && <div class="bar-actions">{actions}</div>}
        {!isWide.value && <WhileUncovered>{shell.status}</WhileUncovered>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Safari's keys cannot otherwise scroll a screen of prose. */}
      <div class={classes('body', name)} tabIndex={0}>
        {children}
      </div>
      <WhileUncovered>{shell.notice}</WhileUncovered>
      {result}
      <Dock {...dock} strip={!isWide.value && shell.strip} />
      {menuSheet.value && (
        <ScreenMenu.Provider value={menu}>
          <Lazy load={loadMenu} />
        </ScreenMenu.Provider>
      )}
    </main>
  );
}
