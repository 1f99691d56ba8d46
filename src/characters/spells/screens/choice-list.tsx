import type { VNode } from 'preact';
import { act } from '../../../store';
import { Toggle } from '../../../ui';
import { chooseSpell, type SpellChoice, unchooseSpell } from '../rules/choices';
import { spellDetail } from '../rules/wording';

interface ChoiceListProps {
  id: string;
  choice: SpellChoice;
  nextLevel?: boolean;
}

/** What is chosen and what is on offer, in one order, so that a ticked row keeps its place. */
export function ChoiceList({
  id,
  choice: { move, name, chosen, offered, owed },
  nextLevel,
}: ChoiceListProps): VNode {
  const spells = [...chosen, ...offered].sort((a, b) => a.level - b.level || (a.name < b.name ? -1 : 1));
  return (
    <section class="stack" aria-label={name}>
      <h3 class="heading">{owed > 0 ? `${name}: choose ${owed}` : name}</h3>
      <div class="rows">
        {spells.map((spell) => (
          <Toggle
            key={spell.id}
            tick
            label={spell.name}
            detail={`${spellDetail(spell)}. ${spell.text}`}
            on={chosen.includes(spell)}
            onChange={(on) => act(on ? chooseSpell : unchooseSpell, { id, move, spell: spell.id, nextLevel })}
          />
        ))}
      </div>
    </section>
  );
}
