import type { VNode } from 'preact';
import { records } from '../../../store';
import { classes, Pressable, param } from '../../../ui';
import type { Character } from '../records';
import { isDead } from '../rules/death';
import { characterStatus } from '../rules/status';
import { CharacterCard, CharacterPortrait, WoundButton } from './character-card';
import { useVictim } from './victim';
import './character-tiles.css';

const openCard = param('card');

/** One player's characters, two to a line. A tap on a name opens that character's card below. */
export function CharacterTiles({ members }: { members: readonly Character[] }): VNode {
  const open = members.find(({ id }) => id === openCard.value);
  return (
    <div class="party-tiles">
      {members.map((member) => (
        <Tile key={member.id} of={member} open={member === open} />
      ))}
      {open && <CharacterCard key={`card/${open.id}`} character={open} to={`/party/${open.id}`} reveal />}
    </div>
  );
}

function Tile({ of, open }: { of: Character; open: boolean }): VNode {
  const [ref, victim] = useVictim<HTMLDivElement>(of.id);
  const status = characterStatus(records, of);
  return (
    <div ref={ref} class={classes('party-tile', isDead(of) && 'party-down', victim && 'party-victim')}>
      <Pressable class="party-who" pressed={open} onClick={() => openCard.set(open ? undefined : of.id)}>
        <CharacterPortrait of={of} />
        <span class="party-words">
          <b>{of.name}</b>
          <small class={classes(status && 'miss')}>{status || of.occupation}</small>
        </span>
      </Pressable>
      <WoundButton id={of.id} />
    </div>
  );
}
