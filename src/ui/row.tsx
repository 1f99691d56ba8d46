import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Pressable, type PressableProps } from './button';
import { classes } from './classes';
import { Icon, type IconOrGlyph } from './icon';
import { ShellContext } from './shell-context';

export interface RowProps extends Omit<PressableProps, 'children'> {
  icon?: IconOrGlyph;
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** Controls of their own, at the row's end. */
  children?: ComponentChildren;
}

/** One line of a list, which can be tapped if it has `to` or `onClick`. Put rows in `<div class="rows">`. */
export function Row({ icon, title, detail, children, class: name, ...tap }: RowProps): VNode | null {
  if (!useContext(ShellContext).hasScreen(tap.to ?? '/')) return null;
  const body = (
    <>
      {icon && <Icon name={icon} />}
      <span class="row-words">
        <b>{title}</b>
        {detail && <small>{detail}</small>}
      </span>
    </>
  );
  return (
    <div class={classes('row', name)}>
      {tap.to !== undefined || tap.onClick ? (
        <Pressable {...tap} class="row-body">
          {body}
          {tap.to && !children && <Icon name="next" />}
        </Pressable>
      ) : (
        <div class="row-body">{body}</div>
      )}
      {children}
    </div>
  );
}
