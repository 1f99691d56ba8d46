import type { VNode } from 'preact';
import { USAGE_SIZES, type UsageSize } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, Input, Sheet, type SheetHandle, sheet, TextField, useDraft } from '../../../ui';
import { UsageDie } from '../records';
import { addUsageDie, changeUsageDie, removeUsageDie } from '../rules/usage';

/** Open on a usage die's id, or on `new`. */
export const usageSheet: SheetHandle = sheet('usage');

export function UsageSheet(): VNode | null {
  if (usageSheet.value === 'new') return <NewUsageDie />;
  const die = records.find(UsageDie, usageSheet.value);
  if (!die) return null;
  const { id } = die;
  const remove = (
    <Button look="danger" icon="remove" onClick={() => act(removeUsageDie, id, usageSheet.close)}>
      Remove
    </Button>
  );
  return (
    <Sheet of={usageSheet} title="Usage die" dock={remove}>
      <TextField
        id={`${id}/name`}
        label="Name"
        required
        value={die.name}
        onCommit={(name) => act(changeUsageDie, { id, name })}
      />
      <Sizes size={die.size} onChoose={(size) => act(changeUsageDie, { id, size })} />
    </Sheet>
  );
}

function NewUsageDie(): VNode {
  const [form, setForm] = useDraft<{ name: string; size: UsageSize }>('usage-die', { name: '', size: 6 });
  const add = (): void =>
    act(addUsageDie, form, () => {
      setForm(undefined);
      usageSheet.close();
    });
  return (
    <Sheet of={usageSheet} title="New usage die" button={{ text: 'Add', onClick: add }}>
      <Input
        label="Name"
        placeholder="Torches"
        value={form.name}
        onInput={(name) => setForm({ ...form, name })}
        onEnter={add}
      />
      <Sizes size={form.size} onChoose={(size) => setForm({ ...form, size })} />
    </Sheet>
  );
}

function Sizes({ size, onChoose }: { size: UsageSize | 0; onChoose: (size: UsageSize) => void }): VNode {
  return (
    <>
      <Choice
        label="Size"
        options={USAGE_SIZES.map((sides) => [sides, `d${sides}`] as const)}
        value={size || undefined}
        onChoose={onChoose}
      />
      <p class="tray-note">
        A 1 or 2 takes the die down a size, and uses up a d4. The rule is borrowed from The Black Hack, by
        David Black.
      </p>
    </>
  );
}
