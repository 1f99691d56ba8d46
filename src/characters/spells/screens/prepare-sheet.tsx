import type { VNode } from 'preact';
import { CASTING } from '../../../content/dungeon-world/spells/casting';
import { listed, sum, toggled } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Sheet, sheet, Toggle, useDraft } from '../../../ui';
import { type Caster, findCaster } from '../rules/casters';
import { owedChoices } from '../rules/choices';
import { knownSpells } from '../rules/known';
import { levelLimit, preparableSpells, preparedSpells, prepareSpells } from '../rules/prepare';
import { knownDetail } from '../rules/wording';

const handle = sheet('prepare');

function Preparation({ caster }: { caster: Caster }): VNode {
  const { id, name } = caster;
  const { prepareName, cantrip } = CASTING[caster.class];
  const last = preparedSpells(records, caster).map(({ spell }) => spell.id);
  const [edited, setEdited] = useDraft<string[] | null>(`prepare/${caster.class}/${id}`, null);
  const offered = preparableSpells(records, caster);
  const picked = offered.filter(({ spell }) => (edited ?? last).includes(spell.id));
  const spells = picked.map(({ spell }) => spell.id);
  const used = sum(picked.map(({ level }) => level));
  const limit = levelLimit(caster);
  const free = knownSpells(records, caster).filter((known) => known.free);
  const finish = (): void =>
    act(prepareSpells, { id, class: caster.class, spells }, () => {
      handle.close();
      setEdited(undefined);
    });
  return (
    <Sheet
      of={handle}
      title={`${name}: ${prepareName}`}
      button={{ text: prepareName, hint: `${used} of ${limit} levels`, onClick: finish }}
    >
      {owedChoices(records, id).length > 0 && (
        <Button onClick={() => sheet('spell-choices').open(id)}>Choose spells</Button>
      )}
      <div class="rows">
        {offered.map((known) => (
          <Toggle
            key={known.spell.id}
            tick
            label={known.spell.name}
            detail={`${knownDetail(known, caster.class)}. ${known.spell.text}`}
            on={picked.includes(known)}
            disabled={!picked.includes(known) && used + known.level > limit}
            onChange={(on) => setEdited(toggled(spells, known.spell.id, on))}
          />
        ))}
      </div>
      <p class="muted">
        {cantrip}s are free: {listed(free.map(({ spell }) => spell.name))}.
      </p>
    </Sheet>
  );
}

/** `id` is `class@character`. */
export default function PrepareSheet({ id: address }: { id: string }): VNode | null {
  const [casterClass, id = ''] = address.split('@');
  const caster = findCaster(records, id, casterClass);
  return caster ? <Preparation key={address} caster={caster} /> : null;
}
