import type { VNode } from 'preact';
import { CASTING } from '../../../content/dungeon-world/spells/casting';
import { capitalised, counted, joinParts, sum } from '../../../engine';
import { records } from '../../../store';
import { Button, ChoiceGroup, Row, sheet } from '../../../ui';
import { type Caster, castersOf } from '../rules/casters';
import { spellChoices } from '../rules/choices';
import { levelLimit, preparedSpells } from '../rules/prepare';
import { knownDetail } from '../rules/wording';
import { ActiveSpells } from './active-spells';
import './spells.css';

function PreparedList({ caster }: { caster: Caster }): VNode {
  const { prepareName, lost: lostWord, cantrip } = CASTING[caster.class];
  const address = `${caster.class}@${caster.id}`;
  const prepared = preparedSpells(records, caster);
  const chosen = prepared.filter(({ free }) => !free);
  const cast = (spell: string): void => sheet('cast').open(`${spell}@${address}`);
  return (
    <>
      <div class="rows">
        <Row
          class="spells-caster"
          icon="gi:spell-book"
          title={`${capitalised(caster.class)} spells`}
          detail={`${sum(chosen.map(({ level }) => level))} of ${levelLimit(caster)} levels`}
        >
          <Button label={`${prepareName} for ${caster.name}`} onClick={() => sheet('prepare').open(address)}>
            {prepareName}
          </Button>
        </Row>
        {chosen.map((known) => (
          <Row
            key={known.spell.id}
            title={known.spell.name}
            detail={joinParts(known.lost && lostWord, knownDetail(known, caster.class))}
          >
            <Button
              label={`Cast ${known.spell.name}`}
              disabled={known.lost}
              onClick={() => cast(known.spell.id)}
            >
              Cast
            </Button>
          </Row>
        ))}
      </div>
      <ChoiceGroup label={`${cantrip}s`}>
        {prepared
          .filter(({ free }) => free)
          .map(({ spell, lost }) => (
            <Button
              key={spell.id}
              label={`Cast ${spell.name}`}
              hint={lost ? lostWord : undefined}
              disabled={lost}
              onClick={() => cast(spell.id)}
            >
              {spell.name}
            </Button>
          ))}
      </ChoiceGroup>
    </>
  );
}

export default function SpellsPanel({ id }: { id: string }): VNode | null {
  const casters = castersOf(records, id);
  if (casters.length === 0) return null;
  const choices = spellChoices(records, id);
  const owed = sum(choices.map((choice) => choice.owed));
  const choose = (): void => sheet('spell-choices').open(id);
  return (
    <section class="stack" aria-label="Spells">
      {owed > 0 && (
        <Button look="main" onClick={choose}>
          Choose {counted(owed, 'spell')}
        </Button>
      )}
      <ActiveSpells id={id} />
      {casters.map((caster) => (
        <PreparedList key={caster.class} caster={caster} />
      ))}
      <div class="cluster">
        {owed === 0 && choices.length > 0 && (
          <Button look="quiet" onClick={choose}>
            {casters.some((caster) => caster.class === 'wizard') ? 'Spellbook' : 'Chosen spells'}
          </Button>
        )}
        <Button look="quiet" to={`/spells?class=${casters[0]?.class}`}>
          All spells
        </Button>
      </div>
    </section>
  );
}
