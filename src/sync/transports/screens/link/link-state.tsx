import type { VNode } from 'preact';
import { address, InPlay, isWide, Pressable, Row } from '../../../../ui';
import { hostLink, linkedDevices } from '../../../link/devices';
import { summaryOf } from './words';
import './link.css';

/** How the link stands: always on the tabs and under More, and in the strip while it needs a tap. */
export default function LinkState({ id: place }: { id: string }): VNode | false {
  const { state, text } = summaryOf(linkedDevices.value, hostLink.value);
  if (place === 'menu') return <Row icon="gi:linked-rings" title="Link" detail={text} to="/link" />;
  if (place === 'strip')
    return (
      state === 'lost' &&
      address.value.pathname !== '/link' && <InPlay name="Link" figure={text} to="/link" />
    );
  const badge = (
    <span class="link-badge" role="status" aria-label="Link" data-state={state}>
      {text}
    </span>
  );
  // A phone's tabs have no room for one more, so there it lies on More, which leads to the link.
  return isWide.value ? (
    <Pressable to="/link" label={`Link: ${text}`}>
      {badge}
    </Pressable>
  ) : (
    badge
  );
}
