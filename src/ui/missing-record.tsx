import type { VNode } from 'preact';
import { EmptyState } from './empty-state';
import { Screen } from './screen';

/** The screen for an address whose record is not there. */
export function MissingRecord({ what, back }: { what: string; back: string }): VNode {
  return (
    <Screen title={`No such ${what}`} button={{ text: 'Back', to: back }}>
      <EmptyState icon="gi:direction-signs" title="Nothing lies this way">
        This {what} was undone or removed, or belongs to another campaign.
      </EmptyState>
    </Screen>
  );
}
