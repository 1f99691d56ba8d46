import type { ComponentChildren, VNode } from 'preact';
import type { NoteLink } from '../engine';
import { linkTargets } from './link-targets';
import { Row } from './row';
import { Slot } from './slot';

interface LinkRowProps {
  link: NoteLink;
  /** In place of what sort of thing it is. */
  detail?: string;
  children?: ComponentChildren;
}

/** A link as a row, under its thing's present name. If the thing has gone, it is the name as written. */
export function LinkRow({ link, detail, children }: LinkRowProps): VNode {
  const targets = linkTargets.value;
  const item = targets?.find(link.key);
  return (
    <Row
      icon={item?.icon}
      title={item?.title ?? link.name}
      detail={detail || (targets && (item?.category ?? 'No longer in the campaign'))}
      onClick={item && (() => targets?.open(item))}
    >
      {children}
      {!targets && <Slot name="link-targets" />}
    </Row>
  );
}
