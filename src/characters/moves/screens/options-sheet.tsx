import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { Campaign, editSingleton } from '../../../engine';
import { act, records } from '../../../store';
import { Sheet, sheet, Toggle } from '../../../ui';
import { setLuckRule } from '../rules/luck';

function toggleRule(rule: 'boons' | 'banes'): (on: boolean) => void {
  return (on) => act(editSingleton(Campaign, { [rule]: on }, `Playing ${on ? 'with' : 'without'} ${rule}`));
}

export default function OptionsSheet(): VNode {
  const { luck, boons = false, banes = false } = records.one(Campaign);
  return (
    <Sheet of={sheet('optional-rules')} title="Optional rules">
      <div class="rows">
        <Toggle
          label="Luck"
          detail="A seventh score, which is spent by testing it"
          on={luck}
          onChange={(on) => act(setLuckRule, on)}
        />
        <Toggle
          label="Boon tokens"
          detail="Tap + Boon to reward good play. Tap the star to add a die to their next roll."
          on={boons}
          onChange={toggleRule('boons')}
        />
        <Toggle
          label="Bane tokens"
          detail="On a miss the GM may take one in place of a move. Tap the count to spend it on a move later."
          on={banes}
          onChange={toggleRule('banes')}
        />
      </div>
      <small class="muted">{cite({ book: 'funnel', page: 'pp. 4, 5 and 21' })}</small>
    </Sheet>
  );
}
