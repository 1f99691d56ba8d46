import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { Button, classes, GameTags, Icon, IconButton, Pressable } from '../../../ui';
import type { Foe, FoeGroup } from '../../party/records';
import { canAct, getCreature } from '../../party/rules/creatures';
import { changeHp, damageAfterArmor, type Hit } from '../../party/rules/health';
import { hitFoe, rollFoeDamage } from '../rules/damage';
import { addFoes, foesOf } from '../rules/foes';
import { foeDamageSheet } from './foe-damage-sheet';
import { foeSheet } from './foe-sheet';

export function GroupCard({ group, hit }: { group: FoeGroup; hit: Hit }): VNode {
  const { id, name, attack, damage, armor, attackTags, moves } = group;
  const foes = foesOf(records, id);
  return (
    <section class="card fight-group" aria-label={name}>
      <header>
        <Pressable class="fight-name" label={`About ${name}`} onClick={() => foeSheet.open(id)}>
          <b>{name}</b>
          <small>{[`Armor ${armor}`, ...group.qualities].join(' · ')}</small>
        </Pressable>
        <IconButton
          everyTap
          icon="plus"
          label={`One more ${name}`}
          onClick={() => act(addFoes, { monster: group, count: 1 })}
        />
        {damage && (
          <Button
            look="main"
            label={`Roll ${name}’s damage, ${damage}`}
            hint={attack}
            disabled={!foes.some(canAct)}
            onClick={() => act(rollFoeDamage, id, () => foeDamageSheet.open())}
          >
            {damage}
          </Button>
        )}
      </header>
      <div class="grid fight-foes">
        {foes.map((foe) => (
          <FoeTile key={foe.id} foe={foe} group={group} hit={hit} />
        ))}
      </div>
      {attackTags.length + moves.length > 0 && (
        <small class="fight-moves">
          <GameTags tags={attackTags} />
          {attackTags.length > 0 && moves.length > 0 && ' · '}
          {moves.join(' · ')}
        </small>
      )}
    </section>
  );
}

/** Its button takes 1 HP, or applies `hit` if that has any damage. */
function FoeTile({ foe, group, hit }: { foe: Foe; group: FoeGroup; hit: Hit }): VNode {
  const { id, number, hp } = foe;
  const { name } = getCreature(records, id);
  const lost = damageAfterArmor(hit, group.armor);
  return (
    <div class={classes('fight-foe', hp === 0 && 'fight-down')}>
      <Pressable label={`${name}: ${hp} of ${group.hp} HP`} onClick={() => foeSheet.open(group.id)}>
        <span class="fight-number">{number}</span>
        <span>
          <b>{hp}</b>
          <small>/{group.hp}</small>
        </span>
        <progress aria-hidden="true" value={hp} max={group.hp} />
      </Pressable>
      {hp === 0 ? (
        <Icon name="gi:death-skull" />
      ) : hit.damage > 0 ? (
        <Pressable
          class="fight-wound fight-hit"
          label={`Hit ${name} for ${lost}`}
          onClick={() => act(hitFoe, { id, ...hit })}
        >
          {lost > 0 ? `−${lost}` : '0'}
        </Pressable>
      ) : (
        <Pressable
          everyTap
          class="fight-wound"
          label={`Wound ${name}`}
          onClick={() => act(changeHp, { id, by: -1 })}
        >
          −1
        </Pressable>
      )}
    </div>
  );
}
