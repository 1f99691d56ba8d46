import type { VNode } from 'preact';
import { BLANK_MONSTER } from '../../../engine';
import { act } from '../../../store';
import { Button, MonsterCombatFields, Sheet, type SheetHandle, Stepper, sheet, useDraft } from '../../../ui';
import { FOE_LIMIT } from '../../party/records';
import { addFoes } from '../rules/foes';

export const newFoeSheet: SheetHandle = sheet('new-foe');

const BLANK = { ...BLANK_MONSTER, count: 1 };

export function NewFoeSheet(): VNode {
  const [form, setForm] = useDraft('new-foe', BLANK);
  // A blur and a tap can both come before the next render.
  let latest = form;
  const set = (patch: Partial<typeof BLANK>): void => {
    latest = { ...latest, ...patch };
    setForm(latest);
  };
  const add = (): void => {
    act(addFoes, { monster: latest, count: latest.count }, () => {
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
      <MonsterCombatFields id="new-foe" monster={form} set={set} />
    </Sheet>
  );
}
