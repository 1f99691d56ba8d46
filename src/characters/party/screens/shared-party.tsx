import type { VNode } from 'preact';
import { counted, edit, joinParts, signed } from '../../../engine';
import { act, records } from '../../../store';
import { Row, Sheet, Slot, Stepper, sheet } from '../../../ui';
import { Follower, Party, PROVISION_LIMIT, RATION_LIMIT } from '../records';
import { type Creature, canCarry, creaturesIn, storesIn } from '../rules/creatures';
import { changeHp } from '../rules/health';
import { dependantText } from './dependants';

const companionSheet = sheet('companion');

function detailOf(creature: Creature): string {
  const follower = records.find(Follower, creature.id);
  if (!follower) return dependantText(creature);
  const { hp, maxHp, quality, loyalty } = follower;
  return joinParts(`${hp}/${maxHp} HP`, `Quality ${signed(quality)}`, `Loyalty ${signed(loyalty)}`);
}

/** On a player's device: the party's stores, followers and mounts. */
export function SharedParty({ party: { id, name, rations, provisions = 0 } }: { party: Party }): VNode {
  const companions = [...creaturesIn(records, id), ...storesIn(records, id)].filter(
    ({ type }) => type !== 'character',
  );
  const open = companions.find((one) => one.id === companionSheet.value);
  return (
    <section class="stack">
      <h2 class="heading">{name}</h2>
      <div class="cluster">
        <Stepper
          label="Rations in stock"
          value={rations}
          max={RATION_LIMIT}
          onChange={(to) => act(edit(Party, id, { rations: to }, `${counted(to, 'ration')} in stock`))}
        />
        <Stepper
          label="Provisions"
          value={provisions}
          max={PROVISION_LIMIT}
          onChange={(to) => act(edit(Party, id, { provisions: to }, `${counted(to, 'provision')} in stock`))}
        />
      </div>
      <div class="grid">
        {companions.map((one) => (
          <Row
            key={one.id}
            class="feature"
            icon={one.icon}
            title={one.name}
            detail={detailOf(one)}
            onClick={canCarry(records, one) ? () => companionSheet.open(one.id) : undefined}
          />
        ))}
      </div>
      {open && (
        <Sheet of={companionSheet} title={open.name}>
          {open.maxHp > 0 && (
            <Stepper
              label="HP"
              caption={`HP of ${open.maxHp}`}
              value={open.hp}
              max={open.maxHp}
              onChange={(to) => act(changeHp, { id: open.id, by: to - open.hp })}
            />
          )}
          <Slot name="follower" id={open.id} />
        </Sheet>
      )}
    </section>
  );
}
