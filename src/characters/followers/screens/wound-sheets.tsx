import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp, range } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, Sheet, type SheetHandle, Stepper, sheet } from '../../../ui';
import { applyDamage } from '../../moves/rules/armor';
import type { Follower } from '../../party/records';
import { getCreature } from '../../party/rules/creatures';
import { damageAfterArmor } from '../../party/rules/health';
import { patientsOf, REMEDIES, type Remedy, supplyOf, tendWounds } from '../rules/healer';

export const hitSheet: SheetHandle = sheet('hurt');
export const tendSheet: SheetHandle = sheet('tend');

/** The most damage that gets a button. */
const MAX_DAMAGE_BUTTON = 30;

export function HitSheet({ follower }: { follower: Follower }): VNode {
  const [piercing, setPiercing] = useState(0);
  const { id, name, hp, armor } = getCreature(records, follower.id);
  return (
    <Sheet of={hitSheet} title={`${name} takes damage`}>
      {armor > 0 && (
        <Stepper
          label="Piercing"
          caption={`piercing, against Armor ${armor}`}
          value={piercing}
          max={armor}
          onChange={setPiercing}
        />
      )}
      <Choice
        label="Damage, before Armor"
        options={range(1, clamp(hp + armor, 1, MAX_DAMAGE_BUTTON)).map((damage) => [
          damage,
          `${damage}${damage === hp + armor ? '+' : ''}`,
          `HP → ${Math.max(0, hp - damageAfterArmor({ damage, piercing }, armor))}`,
        ])}
        value={undefined}
        onChoose={(damage) => act(applyDamage, { id, damage, piercing }, hitSheet.close)}
      />
    </Sheet>
  );
}

export function TendSheet({ follower }: { follower: Follower }): VNode {
  const { id, party, quality } = follower;
  const remedies = Object.keys(REMEDIES) as Remedy[];
  const [remedy, setRemedy] = useState(remedies.find((one) => supplyOf(records, party, one)) ?? 'Bandages');
  const patients = patientsOf(records, follower);
  return (
    <Sheet of={tendSheet} title="Tend wounds">
      <Choice
        label="With"
        options={remedies.map((one) => [
          one,
          one,
          `${REMEDIES[one].heals + quality} HP · ${supplyOf(records, party, one)?.uses ?? 'none'} carried`,
        ])}
        value={remedy}
        onChoose={setRemedy}
      />
      {patients.length === 0 && <p class="muted">No one else is hurt.</p>}
      <div class="grid">
        {patients.map(({ id: who, name, hp, maxHp }) => (
          <Button
            key={who}
            hint={`${hp} of ${maxHp} HP`}
            onClick={() => act(tendWounds, { id, who, remedy })}
          >
            {name}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
