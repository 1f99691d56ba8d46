import type { VNode } from 'preact';
import { Campaign } from '../../../engine/campaign';
import { counted, signed } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { IconButton, Tap } from '../../../ui/button';
import { Portrait } from '../../../ui/portrait';
import { ABILITIES, type Ability, type Character, Item } from '../../party/records';
import { ABILITY_NAMES, modifierFor } from '../../party/rules/abilities';
import { gearDetails, gearName } from '../../party/rules/gear';
import { weightCarried } from '../../party/rules/pack';
import { portraitPath } from '../../party/rules/portrait';
import { raceMove } from '../../party/rules/villager-moves';
import type { Subject } from '../rules/lines';
import { dismiss, rollAfresh } from '../rules/muster';
import { openLine } from './line-sheet';

/** Everything rolled for one villager. */
export function VillagerCard({ self }: { self: Character }): VNode {
  const { id, name } = self;
  return (
    <article class="muster-card" aria-label={name}>
      <header>
        <Portrait icon={self.icon} path={portraitPath(records, id)} />
        <h3>
          <Tap label={`Name: ${name}`} onClick={() => openLine(id, 'name')}>
            {name}
          </Tap>
        </h3>
        <IconButton icon="again" label={`Roll ${name} afresh`} onClick={() => act(rollAfresh, id)} />
        <IconButton icon="remove" label={`Dismiss ${name}`} onClick={() => act(dismiss, id)} />
      </header>
      <Lines self={self} />
    </article>
  );
}

/** Each line is a button that opens it for changing. */
function Lines({ self }: { self: Character }): VNode {
  const { id } = self;
  const gear = records.where(Item, 'owner', id);
  const weight = weightCarried(gear, self.coins);
  const move = raceMove(self.race);
  const abilities: readonly Ability[] = records.one(Campaign).luck ? [...ABILITIES, 'luc'] : ABILITIES;
  const fact = (subject: Subject, caption: string): VNode => (
    <Tap class="muster-line" label={`${caption}: ${self[subject]}`} onClick={() => openLine(id, subject)}>
      <small>{caption}</small>
      {self[subject]}
    </Tap>
  );
  return (
    <>
      <div class="muster-facts">
        {fact('occupation', 'Occupation')}
        {fact('gender', 'Gender')}
        {fact('looks', 'Looks')}
        {fact('personality', 'Personality')}
      </div>
      <div class={`muster-scores of-${abilities.length}`}>
        {abilities.map((ability) => (
          <Score key={ability} self={self} ability={ability} />
        ))}
      </div>
      <p class="muster-figures">
        <span>
          HP <b>{self.hp === self.maxHp ? self.hp : `${self.hp}/${self.maxHp}`}</b>
        </span>
        <span>
          Damage <b>d{self.damage}</b>
        </span>
        <span>
          Load <b>{self.load}</b>
        </span>
        <span class={weight > self.load ? 'miss' : undefined}>
          {weight > self.load ? 'Overloaded' : 'Carries'} <b>{weight}</b>
        </span>
      </p>
      <Tap class="muster-line" onClick={() => openLine(id, 'occupation')}>
        <small>Gear</small>
        {gear.map((item) => (
          <span key={item.id}>
            {gearName(item)} <small>{gearDetails(item)}</small>
          </span>
        ))}
        {self.coins > 0 && <span>{counted(self.coins, 'coin')}</span>}
        {gear.length === 0 && self.coins === 0 && <span>Nothing</span>}
        {self.notes && <span class="muster-notes">{self.notes}</span>}
      </Tap>
      {move && (
        <p class="muster-move">
          <b>{move.name}.</b> {move.text}
        </p>
      )}
      <Tap class="muster-line muster-bond" label={`Bond: ${self.bond}`} onClick={() => openLine(id, 'bond')}>
        {self.bond || 'No bond yet'}
      </Tap>
    </>
  );
}

function Score({ self, ability }: { self: Character; ability: Ability }): VNode {
  const score = self[ability];
  const modifier = score === undefined ? 0 : modifierFor(score);
  const label = `${ABILITY_NAMES[ability]}: ${score === undefined ? 'not rolled' : `${score} (${signed(modifier)})`}`;
  return (
    <Tap label={label} onClick={() => openLine(self.id, ability)}>
      <small>{ability.toUpperCase()}</small>
      <b>{score ?? '–'}</b>
      <small class={modifier > 0 ? 'hit' : modifier < 0 ? 'miss' : undefined}>{signed(modifier)}</small>
    </Tap>
  );
}
