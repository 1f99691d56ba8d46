import type { VNode } from 'preact';
import { LINE_LIMIT } from '../../../engine/fields';
import { act } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Input } from '../../../ui/input';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { useDraft } from '../../../ui/use-draft';
import { tagsIn } from '../../party/rules/pack';
import { ARMOR_LIMIT, FOE_HP_LIMIT, FOE_LIMIT } from '../records';
import { addFoes } from '../rules/foes';

export const newFoeSheet: SheetHandle = sheet('new-foe');

const BLANK = { name: '', attack: '', damage: '1d6', tags: '', hp: 3, armor: 0, count: 1 };
const UNTOLD = { tags: [], qualities: [], description: '', instinct: '', moves: [] };

export function NewFoeSheet(): VNode {
  const [form, setForm] = useDraft('new-foe', BLANK);
  // A blur and a tap can both come before the next render.
  let latest = form;
  const set = (patch: Partial<typeof BLANK>): void => {
    latest = { ...latest, ...patch };
    setForm(latest);
  };
  const add = (): void => {
    const { count, tags, ...stats } = latest;
    act(addFoes, { monster: { ...UNTOLD, ...stats, attackTags: tagsIn(tags) }, count }, () => {
      setForm(undefined);
      newFoeSheet.close();
    });
  };
  return (
    <Sheet
      of={newFoeSheet}
      title="Type in a foe"
      dock={
        <>
          <Stepper
            label="How many"
            value={form.count}
            min={1}
            max={FOE_LIMIT}
            onChange={(count) => set({ count })}
          />
          <Button look="main" onClick={add}>
            Add to the fight
          </Button>
        </>
      }
    >
      <Input label="Name" value={form.name} onInput={(name) => set({ name })} />
      <div class="cluster">
        <Input label="Attack" placeholder="Fangs" value={form.attack} onInput={(attack) => set({ attack })} />
        <Input label="Damage" value={form.damage} literal onInput={(damage) => set({ damage })} />
      </div>
      <Input
        label="Attack tags"
        placeholder="close, 1 piercing"
        limit={LINE_LIMIT}
        value={form.tags}
        literal
        onInput={(tags) => set({ tags })}
      />
      <div class="cluster">
        <Stepper label="HP" value={form.hp} min={1} max={FOE_HP_LIMIT} onChange={(hp) => set({ hp })} />
        <Stepper label="Armor" value={form.armor} max={ARMOR_LIMIT} onChange={(armor) => set({ armor })} />
      </div>
    </Sheet>
  );
}
