import type { VNode } from 'preact';
import { act } from '../../../store';
import { Choice, Input, Sheet, type SheetHandle, Stepper, sheet, useDraft } from '../../../ui';
import { ABILITIES } from '../records';
import { ABILITY_NAMES } from '../rules/abilities';
import { addCharacter, addDependant, type NewCharacter } from '../rules/roster';

export const addSheet: SheetHandle = sheet('add');

const BLANK = {
  ...{ name: '', player: '', occupation: '', rationsADay: 1 },
  ...{ str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
} satisfies NewCharacter & { rationsADay: number };

export function AddSheet(): VNode {
  const [form, setForm] = useDraft('party/newcomer', BLANK);
  const isDependant = addSheet.value === 'mouth';
  // A typed number and the tap on Add can both come before the next render.
  let latest = form;
  const set = (patch: Partial<typeof BLANK>): void => {
    latest = { ...latest, ...patch };
    setForm(latest);
  };
  const done = (): void => {
    setForm(undefined);
    addSheet.close();
  };
  const add = (): void => (isDependant ? act(addDependant, latest, done) : act(addCharacter, latest, done));
  return (
    <Sheet of={addSheet} title="Add someone" button={{ text: 'Add', onClick: add }}>
      <Choice
        label="Who"
        hideLabel
        options={[
          [false, 'Character'],
          [true, 'Mount or other mouth'],
        ]}
        value={isDependant}
        onChoose={(chosen) => addSheet.open(chosen ? 'mouth' : undefined)}
      />
      <Input label="Name" value={form.name} onInput={(name) => set({ name })} onEnter={add} />
      {isDependant ? (
        <Stepper
          label="Rations a day"
          value={form.rationsADay}
          max={99}
          onChange={(rationsADay) => set({ rationsADay })}
        />
      ) : (
        <>
          <div class="cluster">
            <Input label="Occupation" value={form.occupation} onInput={(occupation) => set({ occupation })} />
            <Input label="Player" value={form.player} onInput={(player) => set({ player })} />
          </div>
          <div class="grid party-pairs">
            {ABILITIES.map((ability) => (
              <Stepper
                key={ability}
                label={ABILITY_NAMES[ability]}
                caption={ability.toUpperCase()}
                value={form[ability]}
                min={1}
                max={18}
                onChange={(score) => set({ [ability]: score })}
              />
            ))}
          </div>
        </>
      )}
    </Sheet>
  );
}
