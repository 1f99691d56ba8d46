import type { VNode } from 'preact';
import { Pressable } from './button';
import { address } from './navigation';

interface InPlayProps {
  name: string;
  /** What matters most just now, such as "3 foes". On a phone about ten letters show. */
  figure: string;
  /** The screen's path. It reopens as it was left. */
  to: string;
}

/** So few letters show that "The Hollow Stair" would read "The …". */
const LEADING_ARTICLE = /^(?:the|an?) +(?=\S)/i;

/** One running thing in the strip. A feature's `in-play` panel draws it only while the thing runs. */
export function InPlay({ name, figure, to }: InPlayProps): VNode {
  return (
    <Pressable class="in-play-item" to={to} resumes current={to.split('?')[0] === address.value.pathname}>
      <b class="truncated">{name.replace(LEADING_ARTICLE, '')}</b>{' '}
      <small class="truncated">{figure.replace(LEADING_ARTICLE, '')}</small>
    </Pressable>
  );
}
