import type { VNode } from 'preact';
import { Slot } from '../../ui';
import { LinkSlot } from './panels';

/** What is running, one tap from anywhere. */
export function Strip(): VNode {
  return (
    <nav class="in-play" aria-label="In play">
      <Slot name="in-play" />
      <LinkSlot name="link-state" id="strip" />
    </nav>
  );
}
