import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { CASTER_CLASSES } from '../../../content/dungeon-world/spells/spell';
import { findSpell, SPELLS } from '../../../content/dungeon-world/spells/spells';
import { capitalised } from '../../../engine';
import { Choice, GameText, param, Screen, Sheet, sheet } from '../../../ui';
import { levelName, spellDetail, spellTags } from '../rules/wording';
import './spells.css';

const shownClass = param('class');
const spellSheet = sheet('spell');

export default function SpellsScreen(): VNode {
  const casterClass = CASTER_CLASSES.find((one) => one === shownClass.value) ?? 'wizard';
  const spells = SPELLS.filter((spell) => spell.class === casterClass);
  const found = findSpell(spellSheet.value);
  return (
    <Screen title="Spells" back="/">
      <Choice
        label="Spell list"
        hideLabel
        value={casterClass}
        onChoose={shownClass.set}
        options={CASTER_CLASSES.map((one) => [one, capitalised(one)] as const)}
      />
      {[...new Set(spells.map(({ level }) => level))].map((level) => (
        <section key={level} class="stack">
          <h2 class="heading">{`${levelName(level, casterClass)}${level === 0 ? 's' : ''}`}</h2>
          <div class="grid">
            {spells
              .filter((spell) => spell.level === level)
              .map((spell) => (
                <article key={spell.id} class="card spells-entry">
                  <h3>
                    {spell.name} <small>{spellTags(spell)}</small>
                  </h3>
                  <p>
                    <GameText text={spell.text} />
                  </p>
                </article>
              ))}
          </div>
        </section>
      ))}
      <small class="muted">{cite({ book: 'dw', page: `${capitalised(casterClass)} Spells` })}</small>
      {found && (
        <Sheet of={spellSheet} title={found.name}>
          <p class="muted">{spellDetail(found)}</p>
          <p>
            <GameText text={found.text} />
          </p>
          <small class="muted">{cite(found)}</small>
        </Sheet>
      )}
    </Screen>
  );
}
