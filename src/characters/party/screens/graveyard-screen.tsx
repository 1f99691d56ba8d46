import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { records } from '../../../store';
import { Button, EmptyState, Portrait, Pressable, Screen, sheet } from '../../../ui';
import type { Character } from '../records';
import { deadIn } from '../rules/death';
import { carriedNames } from '../rules/giving';
import { activeParty } from '../rules/parties';
import { portraitPath } from '../rules/portrait';
import { BodySheet, bodySheet } from './body';
import './graveyard.css';
import './party.css';

export default function GraveyardScreen(): VNode {
  const party = activeParty(records);
  const fallen = party ? deadIn(records, party.id) : [];
  return (
    <Screen
      title="Graveyard"
      back="/party"
      dock={party && <Button onClick={() => sheet('bank').open()}>Villager bank</Button>}
    >
      {fallen.length === 0 && (
        <EmptyState icon="gi:tombstone" title="No one has died yet">
          The fallen are remembered here, with how they met their end.
        </EmptyState>
      )}
      <div class="grid party-graves">
        {fallen.map((character) => (
          <Grave key={character.id} of={character} />
        ))}
      </div>
      <BodySheet />
    </Screen>
  );
}

function Grave({ of }: { of: Character }): VNode {
  const { id, name, level } = of;
  return (
    <article class="party-grave" aria-label={name}>
      <Pressable to={`/party/${id}`}>
        <Portrait icon={of.icon} path={portraitPath(records, id)} />
        <h2>{name}</h2>
        <small>{joinParts(of.occupation, level > 0 && `Level ${level}`, of.player)}</small>
        <p>{of.death || 'Rest in peace'}</p>
      </Pressable>
      {carriedNames(records, of).length > 0 && (
        <Button label={`Loot ${name}`} onClick={() => bodySheet.open(id)}>
          Loot
        </Button>
      )}
    </article>
  );
}
