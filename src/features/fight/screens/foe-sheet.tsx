import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { Button, IconButton } from '../../../ui/button';
import { go, type SheetHandle, sheet } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Sheet } from '../../../ui/sheet';
import { StatBlock } from '../../../ui/stat-block';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { winOver } from '../../followers/rules/roster';
import { ARMOR_LIMIT, FOE_HP_LIMIT, Foe, FoeGroup, type MonsterStats } from '../records';
import { changeFoeHp } from '../rules/damage';
import { foeName, foesOf, removeFoe, reviseFoes } from '../rules/foes';

export const foeSheet: SheetHandle = sheet('foe');

/** One sort of foe: its stat block, and every number to edit. */
export function FoeSheet(): VNode | null {
  const group = records.find(FoeGroup, foeSheet.value);
  if (!group) return null;
  const { id } = group;
  const foes = foesOf(records, id);
  const willing = foes.find(({ hp }) => hp > 0) ?? foes[0];
  const revise = (patch: Partial<MonsterStats>): void => act(reviseFoes, { id, ...patch });
  return (
    <Sheet of={foeSheet} title={group.name}>
      <StatBlock monster={group} />
      <div class="rows">
        {foes.map((foe) => {
          const name = foeName(records, foe);
          return (
            <Row key={foe.id} title={name}>
              <Stepper
                label={`${name}’s HP`}
                caption="HP"
                value={foe.hp}
                max={group.hp}
                onChange={(hp) =>
                  act(changeFoeHp, { id: foe.id, by: hp - (records.find(Foe, foe.id) ?? foe).hp })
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
      {willing && (
        <Button onClick={() => act(winOver, willing.id, (joined) => go(`/followers/${joined.id}`))}>
          Make {foeName(records, willing)} a follower
        </Button>
      )}
      <div class="cluster">
        <TextField
          id={`${id}/name`}
          label="Name"
          value={group.name}
          required
          onCommit={(name) => revise({ name })}
        />
        <TextField
          id={`${id}/damage`}
          label="Damage"
          value={group.damage}
          literal
          onCommit={(damage) => revise({ damage })}
        />
      </div>
      <div class="cluster">
        <Stepper
          label="Max HP"
          value={group.hp}
          min={1}
          max={FOE_HP_LIMIT}
          onChange={(hp) => revise({ hp })}
        />
        <Stepper
          label="Armor"
          value={group.armor}
          max={ARMOR_LIMIT}
          onChange={(armor) => revise({ armor })}
        />
      </div>
    </Sheet>
  );
}
