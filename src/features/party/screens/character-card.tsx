import type { VNode } from 'preact';
import { range } from '../../../engine/numbers';
import { capitalised, counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { IconButton, Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/icon';
import { type Character, Item } from '../records';
import { changeHp } from '../rules/character';
import { gearName } from '../rules/gear';
import { freshRoll, Modifiers, RollText } from './modifiers';
import './party.css';

const MOST_PIPS = 5;

export function hungerText({ daysHungry }: { daysHungry?: number }): string | undefined {
  return daysHungry ? `Hungry ${counted(daysHungry, 'day')}` : undefined;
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
          <RollText roll={roll} />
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
      <Modifiers character={character} />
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
