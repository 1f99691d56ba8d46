import type { VNode } from 'preact';
import { edit, signed } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Row, Stepper, sheet } from '../../../ui';
import { Character } from '../../party/records';
import { findCreature } from '../../party/rules/creatures';
import { ammoOf, damageDice, rollDamage, spendAmmo, weaponsOf } from '../rules/damage';
import { allModifiersOf } from '../rules/modifiers';
import { hasSwitch } from '../rules/switches';
import PlayerBoons from './boons';
import { CarriedList } from './carried-list';
import { modifierText } from './modifier-switches';

/** A character's forward, ongoing and hold, and their damage outside any move. */
export function BonusControls({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character || character.death !== undefined) return null;
  const { name, hold, player } = character;
  const ammo = ammoOf(records, id);
  return (
    <section class="stack" aria-label="Bonuses and damage">
      <div class="cluster moves-bonuses">
        {(['forward', 'ongoing'] as const).map((field) => (
          <Stepper
            key={field}
            label={field === 'forward' ? 'Forward' : 'Ongoing'}
            value={character[field]}
            min={-9}
            max={9}
            onChange={(value) =>
              act(edit(Character, id, { [field]: value }, `${name}: ${signed(value)} ${field}`))
            }
          />
        ))}
        <Stepper
          label="Hold"
          value={hold}
          max={99}
          onChange={(value) => act(edit(Character, id, { hold: value }, `${name}: hold ${value}`))}
        />
        <PlayerBoons id={player} />
      </div>
      <CarriedList id={id} />
      <div class="cluster">
        {[...weaponsOf(records, id), undefined].map((item) => (
          <Button
            key={item?.id}
            hint={item?.name ?? 'Unarmed'}
            onClick={() => act(rollDamage, { id, weapon: item?.id })}
          >
            Damage {damageDice(records, { id, weapon: item?.id })}
          </Button>
        ))}
        {ammo && (
          <Button hint={`${ammo.uses} left`} onClick={() => act(spendAmmo, { id, by: 1 })}>
            Lose 1 ammo
          </Button>
        )}
      </div>
    </section>
  );
}

export default function BonusesPanel({ id }: { id: string }): VNode {
  const creature = findCreature(records, id);
  const modifiers = (creature && creature.state !== 'dead' ? allModifiersOf(records, creature) : []).filter(
    hasSwitch,
  );
  const counting = modifiers.filter(({ confirmed }) => confirmed).map(modifierText);
  return (
    <>
      <BonusControls id={id} />
      {modifiers.length > 0 && (
        <div class="rows">
          <Row
            title="What counts"
            detail={counting.join(' · ') || 'Nothing is switched on'}
            onClick={() => sheet('standing').open(id)}
          />
        </div>
      )}
    </>
  );
}
