import type { VNode } from 'preact';
import { ABILITIES, type Ability, Campaign, counted, modifierFor, signed } from '../../../engine';
import { act, records } from '../../../store';
import { IconButton, Portrait } from '../../../ui';
import { ABILITY_NAMES, type Character, Item } from '../../party/records';
import { gearDetails, gearName } from '../../party/rules/gear';
import { weightCarried } from '../../party/rules/inventory';
import { portraitPath } from '../../party/rules/portrait';
import { raceMove } from '../../party/rules/villager-moves';
import type { VillagerField } from '../rules/fields';
import { dismissVillager, rerollVillager } from '../rules/muster';
import { openField } from './field-sheet';

/** Everything rolled for one villager. Each field is a button that opens it for changing. */
export function VillagerCard({ character }: { character: Character }): VNode {
  const { id, name } = character;
  const gear = records.where(Item, 'owner', id);
  const weight = weightCarried(gear, character.coins);
  const move = raceMove(character.race);
  const abilities: readonly Ability[] = records.one(Campaign).luck ? [...ABILITIES, 'luc'] : ABILITIES;
  const fact = (field: VillagerField, caption: string): VNode => (
    <button
      type="button"
      class="muster-line"
      aria-label={`${caption}: ${character[field]}`}
      onClick={() => openField(id, field)}
    >
      <small>{caption}</small>
      {character[field]}
    </button>
  );
  return (
    <article class="surface muster-card" aria-label={name}>
      <header>
        <Portrait icon={character.icon} path={portraitPath(records, id)} />
        <h3>
          <button type="button" aria-label={`Name: ${name}`} onClick={() => openField(id, 'name')}>
            {name}
          </button>
        </h3>
        {character.level === 0 && (
          <IconButton
            icon="again"
            caption="Afresh"
            label={`Roll ${name} afresh`}
            onClick={() => act(rerollVillager, id)}
          />
        )}
        <IconButton
          icon="remove"
          caption="Dismiss"
          label={`Dismiss ${name}`}
          onClick={() => act(dismissVillager, id)}
        />
      </header>
      <div class="muster-facts">
        {fact('occupation', 'Occupation')}
        {fact('gender', 'Gender')}
        {fact('looks', 'Looks')}
        {fact('personality', 'Personality')}
      </div>
      <div class={`muster-scores of-${abilities.length}`}>
        {abilities.map((ability) => scoreButton(character, ability))}
      </div>
      <p class="muster-figures">
        <span>
          HP <b>{character.hp === character.maxHp ? character.hp : `${character.hp}/${character.maxHp}`}</b>
        </span>
        <span>
          Damage <b>d{character.damage}</b>
        </span>
        <span>
          Load <b>{character.load}</b>
        </span>
        <span class={weight > character.load ? 'miss' : undefined}>
          {weight > character.load ? 'Overloaded' : 'Carries'} <b>{weight}</b>
        </span>
      </p>
      <button type="button" class="muster-line" onClick={() => openField(id, 'occupation')}>
        <small>Gear</small>
        {gear.map((item) => (
          <span key={item.id}>
            {gearName(item)} <small>{gearDetails(item)}</small>
          </span>
        ))}
        {character.coins > 0 && <span>{counted(character.coins, 'coin')}</span>}
        {gear.length === 0 && character.coins === 0 && <span>Nothing</span>}
        {character.sharedNotes && <span class="muster-notes">{character.sharedNotes}</span>}
      </button>
      {move && (
        <p class="muster-move">
          <b>{move.name}.</b> {move.text}
        </p>
      )}
      <button
        type="button"
        class="muster-line muster-bond"
        aria-label={`Bond: ${character.bond}`}
        onClick={() => openField(id, 'bond')}
      >
        {character.bond || 'No bond yet'}
      </button>
    </article>
  );
}

function scoreButton(character: Character, ability: Ability): VNode {
  const score = character[ability];
  const modifier = score === undefined ? 0 : modifierFor(score);
  const label = `${ABILITY_NAMES[ability]}: ${score === undefined ? 'not rolled' : `${score} (${signed(modifier)})`}`;
  return (
    <button key={ability} type="button" aria-label={label} onClick={() => openField(character.id, ability)}>
      <small>{ability.toUpperCase()}</small>
      <b>{score ?? '–'}</b>
      <small class={modifier > 0 ? 'hit' : modifier < 0 ? 'miss' : undefined}>{signed(modifier)}</small>
    </button>
  );
}
