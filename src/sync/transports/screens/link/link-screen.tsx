import type { VNode } from 'preact';
import { Screen, Slot } from '../../../../ui';

declare module '../../../../ui/feature' {
  interface Slots {
    link: true;
  }
}

export default function LinkScreen(): VNode {
  return (
    <Screen title="Link" back="/">
      <Slot name="link" />
    </Screen>
  );
}
