import type { VNode } from 'preact';
import { findSpell } from '../../../content/dungeon-world/spells/spells';
import { records } from '../../../store';
import { MoveSheet, sheet } from '../../../ui';
import { findCaster } from '../rules/casters';
import { castingMove, whyNotCastable } from '../rules/casting';

const handle = sheet('cast');

/** `id` is `spell@class@character`. */
export default function CastSheet({ id: address }: { id: string }): VNode | null {
  const [spellId, casterClass, id = ''] = address.split('@');
  const caster = findCaster(records, id, casterClass);
  const spell = findSpell(spellId);
  if (!caster || !spell) return null;
  const obstacle = whyNotCastable(records, caster, spell.id);
  return (
    <MoveSheet of={handle} move={castingMove(caster, spell)} who={id}>
      {obstacle && <p class="muted">{obstacle}</p>}
    </MoveSheet>
  );
}
