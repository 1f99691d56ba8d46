import type { VNode } from 'preact';
import type { MonsterStats } from '../../../engine';
import { act, records } from '../../../store';
import type { SheetHandle } from '../../../ui';
import { IconButton, MonsterCombatFields, Row, Sheet, Slot, StatBlock, Stepper, sheet } from '../../../ui';
import { FOE_LIMIT, Foe, FoeGroup } from '../../party/records';
import { canAct, getCreature } from '../../party/rules/creatures';
import { changeHp } from '../../party/rules/health';
import { changeFoeGroup, foesOf, removeFoe, setFoeCount } from '../rules/foes';

export const foeSheet: SheetHandle = sheet('foe');

/** One kind of foe: its stat block, and every number to edit. */
export function FoeSheet(): VNode | null {
  const group = records.find(FoeGroup, foeSheet.value);
  if (!group) return null;
  const { id } = group;
  const foes = foesOf(records, id);
  const first = foes.find(canAct) ?? foes[0];
  const revise = (patch: Partial<MonsterStats>): void => act(changeFoeGroup, { id, ...patch });
  return (
    <Sheet of={foeSheet} title={group.name}>
      <StatBlock monster={group} />
      <Stepper
        label="How many"
        value={foes.length}
        min={1}
        max={FOE_LIMIT}
        onChange={(count) => act(setFoeCount, { id, count })}
      />
      <div class="rows">
        {foes.map((foe) => {
          const { name } = getCreature(records, foe.id);
          return (
            <Row key={foe.id} title={`No. ${foe.number}`}>
              <Stepper
                label={`${name}’s HP`}
                caption="HP"
                value={foe.hp}
                max={group.hp}
                onChange={(hp) =>
                  act(changeHp, { id: foe.id, by: hp - (records.find(Foe, foe.id) ?? foe).hp })
                }
              />
              <IconButton
                icon="remove"
                label={`Remove ${name}`}
                onClick={() => act(removeFoe, foe.id, () => foes.length === 1 && foeSheet.close())}
              />
            </Row>
          );
        })}
      </div>
      {first && <Slot name="foe" id={first.id} />}
      <MonsterCombatFields id={id} monster={group} set={revise} />
    </Sheet>
  );
}
