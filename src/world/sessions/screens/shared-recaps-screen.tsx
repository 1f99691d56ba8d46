import type { VNode } from 'preact';
import { records } from '../../../store';
import { EmptyState, Screen } from '../../../ui';
import { sharedRecaps } from '../rules/sessions';
import { PlainRecap } from './plain-recap';

export default function SharedRecapsScreen(): VNode {
  const recaps = sharedRecaps(records);
  return (
    <Screen title="Recaps" back="/">
      {recaps.length === 0 && (
        <EmptyState icon="gi:bookmarklet" title="No recap yet">
          The recaps that the GM gives to the players come with a hand-over.
        </EmptyState>
      )}
      <div class="grid">
        {recaps.map((recap) => (
          <PlainRecap key={recap.id} {...recap} />
        ))}
      </div>
    </Screen>
  );
}
