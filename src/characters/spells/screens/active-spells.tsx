import type { VNode } from 'preact';
import { BOOST_NAMES } from '../../../content/dungeon-world/spells/casting';
import { joinParts, listed } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Row } from '../../../ui';
import { alliesIn, findCreature, getCreature } from '../../party/rules/creatures';
import { endSpell, type SpellInForce, spellsInForce, spendSpellHold } from '../rules/active';
import { diversionsOf, divertSpell } from '../rules/divert';
import { rollLaterNumber } from '../rules/numbers';
import './spells.css';

const CASTING_NOTES = {
  penalty: '−1 to cast',
  barred: 'No casting',
  'wizard-moves-barred': 'No wizard moves',
};

function detailOf({ active, spell }: SpellInForce): string {
  const targets = listed(active.targets.flatMap((id) => findCreature(records, id)?.name ?? []));
  return joinParts(
    spell.ongoing ? 'Ongoing' : 'In force',
    targets && `on ${targets}`,
    active.hold && `${active.hold} hold`,
    active.boost && BOOST_NAMES[active.boost],
    spell.casting && CASTING_NOTES[spell.casting],
  );
}

function LaterRolls({ active: { id, character }, spell: { laterNumber, name } }: SpellInForce): VNode | null {
  if (!laterNumber) return null;
  if (laterNumber.is !== 'healing')
    return (
      <Button label={`Roll for ${name}`} onClick={() => act(rollLaterNumber, { id })}>
        {laterNumber.is === 'damage' ? 'Roll damage' : 'Attacked'}
      </Button>
    );
  const hurt = alliesIn(records, getCreature(records, character).party).filter(({ hp, maxHp }) => hp < maxHp);
  return (
    <>
      {hurt.map((one) => (
        <Button key={one.id} onClick={() => act(rollLaterNumber, { id, target: one.id })}>
          Heal {one.name} more
        </Button>
      ))}
    </>
  );
}

/** A character's spells in force, each with what can be done with it. */
export function ActiveSpells({ id }: { id: string }): VNode {
  return (
    <>
      {spellsInForce(records, id).map((one) => {
        const { active, spell } = one;
        return (
          <div key={active.id} class="rows">
            <Row icon="gi:magic-swirl" title={spell.name} detail={detailOf(one)}>
              <Button label={`End ${spell.name}`} onClick={() => act(endSpell, active.id)}>
                End
              </Button>
            </Row>
            <div class="cluster spells-uses">
              {active.hold !== undefined && (
                <Button onClick={() => act(spendSpellHold, active.id)}>Spend 1 hold</Button>
              )}
              <LaterRolls {...one} />
              {diversionsOf(records, one).map(({ move, name, hint }) => (
                <Button key={move} hint={hint} onClick={() => act(divertSpell, { id: active.id, move })}>
                  {name}
                </Button>
              ))}
            </div>
          </div>
        );
      })}
    </>
  );
}
