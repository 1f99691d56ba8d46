import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { classes } from './classes';
import { Icon, type IconOrGlyph } from './icon';
import { go, resume } from './navigation';
import { ShellContext } from './shell-context';

export interface PressableProps {
  onClick?: () => void;
  /** A route, which makes this a link. */
  to?: string;
  /** The link reopens its screen as it was left, with its selections and scroll. */
  resumes?: boolean;
  /** What a screen reader says in place of the contents. */
  label?: string;
  disabled?: boolean;
  pressed?: boolean;
  current?: boolean;
  /** For a stepper, a key or a die. Any other control acts once for a double tap. */
  everyTap?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A button or a link with no look of its own. */
export function Pressable({
  onClick,
  to,
  resumes,
  label,
  disabled,
  pressed,
  current,
  everyTap,
  class: name,
  children,
}: PressableProps): VNode {
  const shared = { class: name, 'aria-label': label, 'aria-current': current || undefined };
  if (to === undefined) {
    return (
      <button
        {...shared}
        type="button"
        disabled={disabled}
        aria-pressed={pressed}
        data-every-tap={everyTap || undefined}
        onClick={() => onClick?.()}
      >
        {children}
      </button>
    );
  }
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onClick?.();
    if (resumes) resume(to);
    else go(to);
  };
  return (
    <a {...shared} href={`#${to}`} onClick={follow}>
      {children}
    </a>
  );
}

export interface ButtonProps extends PressableProps {
  /** `main` is for the one main action of a screen or sheet. */
  look?: 'main' | 'quiet' | 'danger';
  icon?: IconOrGlyph;
  /** A smaller second line. */
  hint?: string;
}

export function Button({ look, icon, hint, children, ...tap }: ButtonProps): VNode | null {
  if (!useContext(ShellContext).hasScreen(tap.to ?? '/')) return null;
  // Called, not rendered: a screen has many buttons, and each would be two components.
  return Pressable({
    ...tap,
    class: classes('button', look, tap.class),
    children: [
      icon && <Icon key="icon" name={icon} />,
      <span key="words">
        {children}
        {/* Keyed, as WebKit does not paint new text in a clamped line that keeps its size. */}
        {hint && <small key={hint}>{hint}</small>}
      </span>,
    ],
  });
}

interface IconButtonProps extends PressableProps {
  icon: IconOrGlyph;
  label: string;
  /** A word shown under the icon, which the label must contain. `true` shows the label itself. */
  caption?: string | true;
}

export function IconButton({ icon, caption, ...tap }: IconButtonProps): VNode {
  return Pressable({
    ...tap,
    class: classes('icon-button', caption && 'captioned', tap.class),
    children: [
      Icon({ name: icon }),
      caption && <small key="caption">{caption === true ? tap.label : caption}</small>,
    ],
  });
}
