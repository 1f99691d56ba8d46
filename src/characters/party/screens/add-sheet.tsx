import type { VNode } from 'preact';
import { ABILITIES } from '../../../engine';
import { act } from '../../../store';
import { Choice, Input, Sheet, type SheetHandle, Stepper, sheet, useDraft } from '../../../ui';
import { ABILITY_NAMES } from '../records';
import { addCharacter, addDependant, addStash, type NewCharacter } from '../rules/roster';

export const addSheet: SheetHandle = sheet('add');

const BLANK = {
  ...{ name: '', player: '', occupation: '', rationsADay: 1 },
  ...{ str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
} satisfies NewCharacter & { rationsADay: number };

export function AddSheet(): VNode {
  const [form, setForm] = useDraft('party/newcomer', BLANK);
  const sort = addSheet.value === 'mouth' || addSheet.value === 'stash' ? addSheet.value : 'character';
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
  const add = (): void => {
    if (sort === 'stash') act(addStash, latest.name, done);
    else act(sort === 'mouth' ? addDependant : addCharacter, latest, done);
  };
  return (
    <Sheet of={addSheet} title="Add someone" button={{ text: 'Add', onClick: add }}>
      <Choice
        label="Who"
        hideLabel
        options={[
          ['character', 'Character'],
          ['mouth', 'Mount or other mouth'],
          ['stash', 'Stash'],
        ]}
        value={sort}
        onChoose={addSheet.open}
      />
      <Input label="Name" value={form.name} onInput={(name) => set({ name })} onEnter={add} />
      {sort === 'stash' ? (
        <p class="muted">A place to leave gear. It eats nothing and does not travel.</p>
      ) : sort === 'mouth' ? (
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
