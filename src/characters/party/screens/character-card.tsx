import type { VNode } from 'preact';
import { capitalised, joinParts, range } from '../../../engine';
import { act, records } from '../../../store';
import { classes, IconButton, Portrait, Pressable, Slot } from '../../../ui';
import { Character, Item } from '../records';
import { isDead } from '../rules/death';
import { gearName } from '../rules/gear';
import { changeHp } from '../rules/health';
import { portraitPath } from '../rules/portrait';
import { characterStatus } from '../rules/status';
import { bodySheet } from './body';
import { useVictim } from './victim';
import './party.css';

const MAX_PIPS = 5;

export function CharacterPortrait({ of }: { of: Character }): VNode {
  if (isDead(of)) return <Portrait icon="gi:death-skull" />;
  return <Portrait icon={of.icon} path={portraitPath(records, of.id)} />;
}

interface CardProps {
  character: Character;
  /** Where their name leads. */
  to?: string;
  /** Scrolls into view when it appears. */
  reveal?: boolean;
}

/** A character at a glance. */
export function CharacterCard({ character, to, reveal }: CardProps): VNode {
  const { id, name, hp, maxHp } = character;
  const dead = isDead(character);
  const [ref, victim] = useVictim(id, reveal);
  const [first] = records.where(Item, 'owner', id);
  const status = characterStatus(records, character);
  const about = joinParts(
    character.calling
      ? `${character.calling} ${character.level}`
      : character.occupation || capitalised(character.race),
    // A villager is known by the tool of their trade.
    !character.calling && first && gearName(first),
  );
  const who = (
    <>
      <CharacterPortrait of={character} />
      <span class="party-words">
        <b>{name}</b>
        <Slot name="character-last-roll" id={id} />
        <small>
          {status && <span class="miss">{status} · </span>}
          {about}
        </small>
      </span>
    </>
  );
  return (
    <article
      ref={ref}
      class={classes('party-card', hp === 0 && 'party-down', victim && 'party-victim')}
      aria-label={name}
    >
      <div class="party-head">
        {to ? (
          <Pressable class="party-who" to={to}>
            {who}
          </Pressable>
        ) : (
          <div class="party-who">{who}</div>
        )}
        {/* Heal appears to the left, so that the pips stay under the finger for the next wound. */}
        {hp < maxHp && !dead && (
          <IconButton
            everyTap
            class="party-heal"
            icon="gi:heart-plus"
            caption="Heal"
            label={`Heal ${name}`}
            onClick={() => act(changeHp, { id, by: 1 })}
          />
        )}
        <WoundButton id={id} />
      </div>
      {!dead && <Slot name="character-rolls" id={id} />}
    </article>
  );
}

/** Their HP, of which a tap takes 1. Once they are dead it opens the body. */
export function WoundButton({ id }: { id: string }): VNode | null {
  const character = records.find(Character, id);
  if (!character) return null;
  const { name, hp, maxHp } = character;
  if (isDead(character)) {
    return (
      <Pressable class="party-loot" label={`Loot ${name}`} onClick={() => bodySheet.open(id)}>
        Loot
      </Pressable>
    );
  }
  return (
    <Pressable
      everyTap
      class="party-hp"
      label={`Wound ${name}, ${hp} of ${maxHp} HP`}
      disabled={hp === 0}
      onClick={() => act(changeHp, { id, by: -1 })}
    >
      {maxHp <= MAX_PIPS ? (
        range(1, maxHp).map((pip) => (
          <span key={pip} class={classes('party-pip', pip <= hp && 'party-full')} />
        ))
      ) : (
        <>
          <b>{hp}</b>
          <small>/ {maxHp} HP</small>
        </>
      )}
    </Pressable>
  );
}
