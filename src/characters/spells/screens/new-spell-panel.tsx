import type { VNode } from 'preact';
import { records } from '../../../store';
import { spellChoices } from '../rules/choices';
import { SPELLBOOK } from '../rules/known';
import { ChoiceList } from './choice-list';

/** On the Level Up sheet, the spell that a wizard's next level adds. */
export default function NewSpellPanel({ id }: { id: string }): VNode | null {
  const [now, next] = [false, true].map((nextLevel) =>
    spellChoices(records, id, nextLevel).find(({ move }) => move === SPELLBOOK),
  );
  if (!now || !next) return null;
  // While earlier spells are owed, a new tick fills one of those places, and must stay in view.
  const chosen = now.owed > 0 ? next.chosen : next.chosen.filter((spell) => !now.chosen.includes(spell));
  return <ChoiceList id={id} choice={{ ...next, chosen }} nextLevel />;
}
