import type { ComponentChildren, VNode } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button';
import { classes } from './classes';
import { Dock, type DockProps } from './dock';
import { GameText } from './game-text';
import type { SheetHandle } from './navigation';
import { hideSheet, showSheet } from './sheet-stack';
import { openSheets, ShellContext } from './shell-context';
import { isWide } from './wide';

interface SheetProps extends DockProps {
  of: Pick<SheetHandle, 'close'>;
  title: string;
  /** The title is a game term, and a tap on it opens its rule. */
  isTerm?: boolean;
  /** Two panes wide on a tablet. */
  wide?: boolean;
  /** Nothing else may be used until it is answered, even in the wide layout. */
  modal?: boolean;
  /** While closing would lose what was entered: called in place of closing on a tap outside, Back or Escape. */
  onStrayClose?: () => void;
  children: ComponentChildren;
}

/** Lies over the screen, or beside it in the wide layout. Render it while its handle has a value: `{gear.value && <Sheet of={gear} …>}`. */
export function Sheet({
  of,
  title,
  isTerm,
  wide,
  modal,
  onStrayClose,
  children,
  ...dock
}: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const { status, notice } = useContext(ShellContext);
  const leave = onStrayClose ?? of.close;
  const onTop = openSheets.value.at(-1) === id;

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const opener = document.activeElement;
    showSheet(element);
    return () => {
      // Beside a pane, the focus may have moved on.
      const focused = document.activeElement;
      const next = focused === document.body || element.contains(focused) ? opener : focused;
      hideSheet(element);
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through `cancel`.
    <dialog
      ref={dialog}
      class={classes('sheet', wide && 'wide', isWide.value && 'pane')}
      data-modal={modal || undefined}
      aria-labelledby={id}
      onClick={(event) => event.target === dialog.current && leave()}
      onCancel={(event) => {
        // A file picker's own `cancel` bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        leave();
      }}
      // A browser lets a page refuse only one Back or Escape in a row.
      onClose={() => onStrayClose && !dialog.current?.open && dialog.current?.showModal()}
    >
      <div class="bar">
        {/* Focus starts on the title, so that the keyboard does not open. */}
        <h2 id={id} tabIndex={-1} autofocus aria-label={isTerm ? title : undefined}>
          {isTerm ? <GameText text={title} /> : title}
        </h2>
        <IconButton icon="close" label="Close" caption onClick={of.close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Safari's keys cannot otherwise scroll a sheet of prose. */}
      <div class="body" tabIndex={0}>
        {children}
      </div>
      {onTop && notice}
      <Dock {...dock} />
      {!isWide.value && (onTop ? status : <div class="status" />)}
    </dialog>
  );
}
