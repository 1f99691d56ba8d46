import type { VNode } from 'preact';
import { Button } from '../../../../ui/button';
import { sheet } from '../../../../ui/navigation';
import { Sheet } from '../../../../ui/sheet';
import { Toggle } from '../../../../ui/toggle';
import type { Answers, Happening } from '../../rules/update/season';

const happened = sheet('happened');
const GROUPS: Record<Happening['group'], string> = {
  blocked: 'Trade is blocked',
  captured: 'A resource is captured',
  besieged: 'Surrounded by enemies',
  attacks: 'A grudge turns to war',
};

interface HappeningsProps {
  all: Happening[];
  answers: Answers;
  answer: (key: string, value?: string) => void;
}

/** What the app cannot find for itself. */
export function Happenings({ all, answers, answer }: HappeningsProps): VNode {
  const ticked = all.filter(({ key }) => answers[key]).length;
  return (
    <>
      <Button
        hint={ticked > 0 ? `${ticked} ticked` : 'Blocked trade, captures, sieges'}
        onClick={() => happened.open()}
      >
        What has happened?
      </Button>
      {happened.value && (
        <Sheet of={happened} title="What has happened?">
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
