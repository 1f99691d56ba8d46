import type { VNode } from 'preact';
import { EmptyState, Screen } from '../../../ui';

/** This usually appears after a deal is undone, so it offers a new deal. */
export function NoDungeon(): VNode {
  return (
    <Screen title="No such dungeon" back="/dungeons" button={{ text: 'Deal a dungeon', to: '/deal' }}>
      <EmptyState icon="gi:dungeon-gate" title="The cards are back in the deck">
        This dungeon was undone or deleted, or belongs to another campaign.
      </EmptyState>
    </Screen>
  );
}
