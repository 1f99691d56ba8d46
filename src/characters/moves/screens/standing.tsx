import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { poolText } from '../../../engine/dice/write';
import { signed } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Stepper } from '../../../ui/stepper';
import { Character } from '../../party/records';
import { spendAmmo } from '../rules/consequences';
import { ammoOf, damageBonus, rollDamage, weaponsOf } from '../rules/damage';
import PlayerBoons from './boons';

/** What a character takes into their next rolls, and their damage outside any move. */
export default function Standing({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character || character.death !== undefined) return null;
  const { name, damage, hold, player } = character;
  const ammo = ammoOf(records, id);
  return (
    <section class="stack" aria-label="Bonuses and damage">
      <div class="cluster moves-standing">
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
      <div class="cluster">
        {[...weaponsOf(records, id), undefined].map((item) => (
          <Button
            key={item?.id}
            hint={item?.name ?? 'Unarmed'}
            onClick={() => act(rollDamage, { id, weapon: item?.id })}
          >
            Deal {poolText(1, damage, 0, item ? damageBonus(item) : 0)}
          </Button>
        ))}
        {ammo && (
          <Button hint={`${ammo.uses} left`} onClick={() => act(spendAmmo(id, 1))}>
            Lose 1 ammo
          </Button>
        )}
      </div>
    </section>
  );
}
