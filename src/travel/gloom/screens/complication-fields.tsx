import type { VNode } from 'preact';
import { type Complication, newComplication } from '../../../content/kuyama/gloom/places';
import { LINE_LIMIT } from '../../../engine';
import { act } from '../../../store';
import { Button, Stepper, TextField, Toggle } from '../../../ui';
import { GLOOM_LIMIT, type ShroudedPlace } from '../records';
import { revisePlace } from '../rules/places';

export function ComplicationFields({ place: { id, die, complications } }: { place: ShroudedPlace }): VNode {
  const revise = (change: (all: readonly Complication[]) => Complication[]): void =>
    act(revisePlace, {
      id,
      what: 'complications',
      patch: (now) => ({ complications: change(now.complications) }),
    });
  return (
    <>
      {complications.map(({ name, threshold, text, hampers }, index) => {
        const title = `Complication ${index + 1}`;
        const set = (patch: Partial<Complication>): void =>
          revise((all) => all.map((one, at) => (at === index ? { ...one, ...patch } : one)));
        return (
          <section key={index} class="card stack" aria-label={title}>
            <TextField
              id={`${id}/name${index}`}
              label={title}
              value={name}
              required
              onCommit={(name) => set({ name })}
            />
            <TextField
              id={`${id}/text${index}`}
              label="What it does"
              value={text}
              lines={4}
              limit={LINE_LIMIT}
              onCommit={(text) => set({ text })}
            />
            <Toggle label="Navigate at disadvantage" on={hampers} onChange={(hampers) => set({ hampers })} />
            <div class="cluster">
              <Stepper
                label="Threshold"
                value={threshold}
                min={1}
                max={GLOOM_LIMIT}
                onChange={(threshold) => set({ threshold })}
              />
              <Button
                class="aside"
                icon="remove"
                onClick={() => revise((all) => all.filter((_, at) => at !== index))}
              >
                Remove
              </Button>
            </div>
          </section>
        );
      })}
      <Button icon="plus" onClick={() => revise((all) => [...all, newComplication('Trouble', die / 2)])}>
        Add a complication
      </Button>
    </>
  );
}
