import type { ComponentChildren, VNode } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button';
import { classes } from './classes';
import { Dock, type DockProps } from './dock';
import type { SheetHandle } from './navigation';
import { openSheets, ShellContext } from './shell-context';

interface SheetProps extends DockProps {
  of: Pick<SheetHandle, 'close'>;
  title: string;
  /** Two panes wide on a tablet. */
  wide?: boolean;
  /** While closing would lose what was entered: called in place of closing on a tap outside, Back or Escape. */
  onStrayClose?: () => void;
  children: ComponentChildren;
}

/** After a restart a sheet mounts before the one that holds it, so that one is shown first, to lie beneath. */
function show(dialog: HTMLDialogElement | null | undefined): void {
  if (!dialog || dialog.open) return;
  show(dialog.parentElement?.closest('dialog'));
  dialog.showModal();
  openSheets.value = [...openSheets.peek(), dialog.getAttribute('aria-labelledby') ?? ''];
}

/** Slides over the screen. Render it while its handle has a value: `{gear.value && <Sheet of={gear} …>}`. */
export function Sheet({ of, title, wide, onStrayClose, children, ...dock }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const { status } = useContext(ShellContext);
  const leave = onStrayClose ?? of.close;

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    show(element);
    return () => {
      openSheets.value = openSheets.peek().filter((other) => other !== id);
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [id]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through `cancel`.
    <dialog
      ref={dialog}
      class={classes('sheet', wide && 'wide')}
      aria-labelledby={id}
      onClick={(event) => event.target === dialog.current && leave()}
      onCancel={(event) => {
        // A file picker's own `cancel` bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        leave();
      }}
      // A browser lets a page refuse only one Back or Escape in a row.
      onClose={() => onStrayClose && dialog.current?.showModal()}
    >
      <div class="bar">
        {/* Focus starts on the title, so that the keyboard does not open. */}
        <h2 id={id} tabIndex={-1} autofocus>
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={of.close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Safari's keys cannot otherwise scroll a sheet of prose. */}
      <div class="body" tabIndex={0}>
        {children}
      </div>
      <Dock {...dock} />
      {openSheets.value.at(-1) === id ? status : <div class="status" />}
    </dialog>
  );
}
