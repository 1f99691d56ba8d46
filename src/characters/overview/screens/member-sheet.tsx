import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BASIC_MOVES } from '../../../content/dungeon-world/moves/basic';
import { type Ability, FOE_HP_LIMIT, type Move, signed } from '../../../engine';
import { act, records } from '../../../store';
import { address, Button, Sheet, Slot, Stepper, sheet } from '../../../ui';
import { applyDamage, hpLostTo } from '../../moves/rules/armor';
import { damageDice, rollDamage, weaponsOf } from '../../moves/rules/damage';
import { makeMove } from '../../moves/rules/roll';
import { Character } from '../../party/records';
import { type Creature, canAct, findCreature } from '../../party/rules/creatures';
import './overview.css';

const memberSheet = sheet('member');

/** The fight screen shows a roll's result itself. Anywhere else, the move's sheet does. */
const isInFight = (): boolean => address.value.pathname === '/fight';

function MoveButton({ member: { id, modifier }, move }: { member: Creature; move: Move }): VNode {
  const open = (): void => {
    memberSheet.close();
    sheet('move').open(`${move.id}@${id}`);
  };
  // Defy Danger and Aid need a choice before the roll.
  const ability: Ability | undefined = move.roll?.length === 1 ? move.roll[0] : undefined;
  const roll = (): void => act(makeMove, { id, move }, isInFight() ? memberSheet.close : open);
  return (
    <Button
      hint={ability ? `${ability.toUpperCase()} ${signed(modifier(ability))}` : 'Choose how'}
      onClick={ability ? roll : open}
    >
      {move.name}
    </Button>
  );
}

function CharacterMoves({ member }: { member: Creature }): VNode {
  const { id } = member;
  return (
    <>
      <div class="grid overview-moves">
        {BASIC_MOVES.map((move) => (
          <MoveButton key={move.id} member={member} move={move} />
        ))}
        {[...weaponsOf(records, id), undefined].map((item) => (
          <Button
            key={item?.id}
            hint={item?.name ?? 'Unarmed'}
            onClick={() => act(rollDamage, { id, weapon: item?.id }, memberSheet.close)}
          >
            Damage {damageDice(records, { id, weapon: item?.id })}
          </Button>
        ))}
      </div>
      {records.find(Character, id)?.level !== 0 && <Slot name="character-moves" id={id} />}
    </>
  );
}

function TakeDamage({ member }: { member: Creature }): VNode {
  const [damage, setDamage] = useState(1);
  const { id, hp } = member;
  const hit = { damage, piercing: 0 };
  return (
    <>
      <Stepper
        label="Damage to take"
        caption="Damage"
        value={damage}
        min={1}
        max={FOE_HP_LIMIT}
        onChange={setDamage}
      />
      <Button
        hint={`HP ${hp} → ${Math.max(0, hp - hpLostTo(records, member, hit))}`}
        onClick={() => act(applyDamage, { id, ...hit }, memberSheet.close)}
      >
        Take {damage} damage
      </Button>
    </>
  );
}

/** What one of the party can do now: a move, a spell, their damage, or take a blow. */
export default function MemberSheet({ id }: { id: string }): VNode | null {
  const member = findCreature(records, id);
  if (!member || member.state === 'dead') return null;
  return (
    <Sheet
      of={memberSheet}
      title={member.name}
      dock={canAct(member) && <TakeDamage key={id} member={member} />}
    >
      {member.type === 'follower' && <Slot name="follower-moves" id={id} />}
      {member.type === 'character' &&
        (canAct(member) ? <CharacterMoves member={member} /> : <Slot name="character" id={id} />)}
    </Sheet>
  );
}
