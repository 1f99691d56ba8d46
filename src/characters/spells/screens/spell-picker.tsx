import type { VNode } from 'preact';
import { records } from '../../../store';
import { Choice, sheet } from '../../../ui';
import { casterFor } from '../rules/casters';
import { readySpells } from '../rules/prepare';

/** On the plain sheet of Cast a Spell, which then gives way to the spell's own. `id` is `move@character`. */
export default function SpellPicker({ id: address }: { id: string }): VNode | null {
  const [move, id = ''] = address.split('@');
  const caster = casterFor(records, id, move);
  if (!caster || sheet('cast').value) return null;
  const cast = (spell: string): void => {
    sheet('move').close();
    sheet('cast').open(`${spell}@${caster.class}@${id}`);
  };
  const options = readySpells(records, caster).map(({ spell }) => [spell.id, spell.name] as const);
  return <Choice label="Which spell" value={undefined} onChoose={cast} options={options} />;
}
