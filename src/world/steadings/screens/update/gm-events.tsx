import type { VNode } from 'preact';
import { Button, Sheet, sheet, Toggle } from '../../../../ui';
import type { Answers, GmEvent } from '../../rules/update/world-update';

const eventsSheet = sheet('happened');
const GROUPS: Record<GmEvent['group'], string> = {
  blocked: 'Trade is blocked',
  captured: 'A resource is captured',
  besieged: 'Surrounded by enemies',
  attacks: 'A grudge turns to war',
};

interface GmEventsProps {
  all: GmEvent[];
  answers: Answers;
  answer: (key: string, value?: string) => void;
}

/** The events that the GM ticks, because the app cannot detect them. */
export function GmEvents({ all, answers, answer }: GmEventsProps): VNode {
  const ticked = all.filter(({ key }) => answers[key]).length;
  return (
    <>
      <Button
        hint={ticked > 0 ? `${ticked} ticked` : 'Blocked trade, captures, sieges'}
        onClick={() => eventsSheet.open()}
      >
        What has happened?
      </Button>
      {eventsSheet.value && (
        <Sheet of={eventsSheet} title="What has happened?">
          {Object.entries(GROUPS).map(([name, title]) => {
            const rows = all.filter(({ group }) => group === name);
            return (
              rows.length > 0 && (
                <section key={name} class="stack" aria-label={title}>
                  <h3 class="heading">{title}</h3>
                  <div class="rows">
                    {rows.map(({ key, label }) => (
                      <Toggle
                        key={key}
                        tick
                        label={label}
                        on={Boolean(answers[key])}
                        onChange={(on) => answer(key, on ? 'yes' : undefined)}
                      />
                    ))}
                  </div>
                </section>
              )
            );
          })}
        </Sheet>
      )}
    </>
  );
}
