import type { ComponentChildren, VNode } from 'preact';
import { Button, type ButtonProps } from './button';

export interface DockProps {
  /** Stays in thumb reach while the rest scrolls. The main button goes last. */
  dock?: ComponentChildren;
  /** For a dock of one button, which is the main one unless it says otherwise. */
  button?: ButtonProps & { text: string };
}

/** On a screen it shares its row with the strip. */
export function Dock({ dock, button, strip }: DockProps & { strip?: ComponentChildren }): VNode | null {
  const contents = button ? (
    <Button look="main" {...button}>
      {button.text}
    </Button>
  ) : (
    dock
  );
  return contents || strip ? (
    <div class="dock">
      {strip}
      {contents}
    </div>
  ) : null;
}
