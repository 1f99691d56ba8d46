import type { VNode } from 'preact';
import { moveText } from '../../../engine/dice/move';
import { range } from '../../../engine/numbers';
import { capitalised, counted, signed } from '../../../engine/words';
import { act, records, store } from '../../../store/client';
import { IconButton, Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/icon';
import { ABILITIES, type Ability, type Character, Item } from '../records';
import { modifierFor } from '../rules/abilities';
import { type AbilityRoll, changeHp, rollAbility } from '../rules/character';
import { gearName } from '../rules/gear';
import './party.css';

const MOST_PIPS = 5;

export function abilitiesOf({ luc }: Character): readonly Ability[] {
  return luc === undefined ? ABILITIES : [...ABILITIES, 'luc'];
}

export function hungerText({ daysHungry }: { daysHungry?: number }): string | undefined {
  return daysHungry ? `Hungry ${counted(daysHungry, 'day')}` : undefined;
}

/** The roll that this character has just made, if that was the last step. */
function freshRoll(id: string): AbilityRoll | undefined {
  const last = store.tail.value.at(-1);
  const roll = last?.topic === 'roll' && !last.undoes ? (last.detail as AbilityRoll | undefined) : undefined;
  return roll?.character === id ? roll : undefined;
}

/** A character at a glance. With `to`, their name leads there. */
export function CharacterCard({ character, to }: { character: Character; to?: string }): VNode {
  const { id, name, hp } = character;
  const roll = freshRoll(id);
  const [first] = records.where(Item, 'owner', id);
  const plight = hp === 0 ? 'Down' : hungerText(character);
  const about = [character.occupation || capitalised(character.race), first && gearName(first)];
  const who = (
    <>
      <span class="party-portrait">
        <Icon name={hp === 0 ? 'gi:death-skull' : character.icon} />
      </span>
      <span class="party-words">
        <b>{name}</b>
        {roll ? (
          <small>
            <strong class={roll.band}>{moveText(roll)}</strong> · {roll.working}
          </small>
        ) : (
          <small>
            {plight && <span class="miss">{plight} · </span>}
            {about.filter(Boolean).join(' · ')}
          </small>
        )}
      </span>
    </>
  );
  return (
    <article class={classes('party-card', hp === 0 && 'party-down')} aria-label={name}>
      <div class="party-head">
        {to ? (
          <Tap class="party-who" to={to}>
            {who}
          </Tap>
        ) : (
          <div class="party-who">{who}</div>
        )}
        <HitPoints character={character} />
      </div>
      <div class="party-modifiers">
        {abilitiesOf(character).map((ability) => {
          const modifier = signed(modifierFor(character[ability] ?? 0));
          return (
            <Tap
              key={ability}
              class={classes(roll?.ability === ability && `party-rolled ${roll.band}`)}
              label={`Roll ${ability.toUpperCase()} ${modifier} for ${name}`}
              onClick={() => act(rollAbility, { id, ability })}
            >
              <small>{ability.toUpperCase()}</small>
              <b>{modifier}</b>
            </Tap>
          );
        })}
      </div>
    </article>
  );
}

/** Heal appears to the left, so that the pips stay under the finger for the next wound. */
function HitPoints({ character: { id, name, hp, maxHp } }: { character: Character }): VNode {
  return (
    <>
      {hp < maxHp && (
        <IconButton
          class="party-heal"
          icon="gi:heart-plus"
          label={`Heal ${name}`}
          onClick={() => act(changeHp, { id, by: 1 })}
        />
      )}
      <Tap
        class="party-hp"
        label={`Wound ${name}, ${hp} of ${maxHp} HP`}
        disabled={hp === 0}
        onClick={() => act(changeHp, { id, by: -1 })}
      >
        {maxHp <= MOST_PIPS ? (
          range(1, maxHp).map((pip) => (
            <span key={pip} class={classes('party-pip', pip <= hp && 'party-full')} />
          ))
        ) : (
          <>
            <b>{hp}</b>
            <small>/ {maxHp} HP</small>
          </>
        )}
      </Tap>
    </>
  );
}
