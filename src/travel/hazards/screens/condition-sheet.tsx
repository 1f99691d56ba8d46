import type { VNode } from 'preact';
import {
  Condition,
  conditionStateText,
  conditionTitle,
  DAMAGE_LIMIT,
  DAY_LIMIT,
  removeCondition,
} from '../../../characters';
import { HARMS, hazardOf, INTERVALS, type Interval } from '../../../content/kuyama/hazards/hazards';
import { capitalised, edit, type Fields, LINE_LIMIT, USAGE_SIZES } from '../../../engine';
import { act, records } from '../../../store';
import { Choice, Sheet, type SheetHandle, Stepper, sheet, TextField } from '../../../ui';
import { WhoChoice } from './who-choice';

export const conditionSheet: SheetHandle = sheet('condition');

export function ConditionSheet({ party }: { party: string }): VNode | null {
  const condition = records.find(Condition, conditionSheet.value);
  if (!condition) return null;
  const { id, name, note = '', who, die, every, harms, days = 0, damage, effect, run = 0 } = condition;
  const title = conditionTitle(records, condition);
  const set = (patch: Partial<Fields<Condition>>): void => {
    const after = { ...condition, ...patch };
    const state = conditionStateText(after);
    act(edit(Condition, id, patch, `Edited ${conditionTitle(records, after)}${state && ` (${state})`}`));
  };
  const remove = (): void => {
    conditionSheet.close();
    act(removeCondition, id);
  };
  const rule = hazardOf(condition)?.rule;
  return (
    <Sheet of={conditionSheet} title={title} button={{ text: 'Remove', look: 'danger', onClick: remove }}>
      {rule && <p class="muted">{rule}</p>}
      <TextField id={`${id}/name`} label="Name" required value={name} onCommit={(name) => set({ name })} />
      <div class="stack hazards-dials">
        <Choice
          label="Usage die"
          options={[[0, 'None'], ...USAGE_SIZES.map((size) => [size, `d${size}`] as const)]}
          value={die ?? 0}
          onChoose={(size) =>
            set(size ? { die: size, every: every ?? 'hour', over: undefined } : { die: undefined })
          }
        />
        {die && (
          <Choice
            label="Rolled every"
            options={(Object.keys(INTERVALS) as Interval[]).map((each) => [each, capitalised(each)] as const)}
            value={every}
            onChoose={(every) => set({ every })}
          />
        )}
        {effect !== 'light' && (
          <Choice
            label="Damage to"
            options={[['', 'None'], ...HARMS.map((each) => [each, each] as const)]}
            value={harms ?? ''}
            onChoose={(harms) => set({ harms: harms || undefined })}
          />
        )}
      </div>
      <div class="cluster hazards-numbers">
        {effect === 'exhausted' ? (
          <Stepper label="Days before today" value={run} max={DAY_LIMIT} onChange={(run) => set({ run })} />
        ) : (
          <Stepper
            label="Days left"
            caption={days ? 'Days left' : 'Days: no limit'}
            value={days}
            max={DAY_LIMIT}
            onChange={(days) => set({ days: days || undefined })}
          />
        )}
        {(harms || damage > 0) && (
          <Stepper label="Damage" value={damage} max={DAMAGE_LIMIT} onChange={(damage) => set({ damage })} />
        )}
      </div>
      <WhoChoice party={party} who={who} onChoose={(who) => set({ who, party })} />
      <TextField
        id={`${id}/note`}
        label="Note"
        hint="Only the GM sees this."
        limit={LINE_LIMIT}
        value={note}
        onCommit={(note) => set({ note: note || undefined })}
      />
    </Sheet>
  );
}
