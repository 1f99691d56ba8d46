import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { CHECKLIST } from '../../../content/funnel-world/starters/references';
import { editSingleton, toggled } from '../../../engine';
import { act, records } from '../../../store';
import { NoteField, Screen, Toggle } from '../../../ui';
import { Checklist } from '../records';

function tick(id: string, label: string, on: boolean): void {
  const ticked = toggled(records.one(Checklist).ticked, id, on);
  act(editSingleton(Checklist, { ticked }, `${on ? 'Ticked' : 'Unticked'}: ${label}`));
}

export default function ChecklistScreen(): VNode {
  const { ticked, notes } = records.one(Checklist);
  return (
    <Screen title="Filling a funnel" back="/funnel">
      <div class="grid">
        {CHECKLIST.map((part) => (
          <section key={part.title} class="stack">
            <h2 class="heading">{part.title}</h2>
            <p class="muted">
              {part.advice} <small>({cite(part)})</small>
            </p>
            <div class="rows">
              {part.items.map(([id, label, detail]) => (
                <Toggle
                  key={id}
                  tick
                  label={label}
                  detail={detail}
                  on={ticked.includes(id)}
                  onChange={(on) => tick(id, label, on)}
                />
              ))}
            </div>
          </section>
        ))}
      </div>
      <NoteField
        id="funnel-checklist/notes"
        label="Your plans"
        lines={4}
        value={notes}
        onCommit={(text) => act(editSingleton(Checklist, { notes: text }, 'Wrote plans for the funnel'))}
      />
    </Screen>
  );
}
