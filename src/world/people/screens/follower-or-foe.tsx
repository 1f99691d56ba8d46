import type { VNode } from 'preact';
import { FoeGroup, Follower } from '../../../characters';
import { FOLK_OF_THE_REALM } from '../../../content/dungeon-world/monsters/folk-of-the-realm';
import { BLANK_MONSTER, hasFigures, joinParts } from '../../../engine';
import { act, records } from '../../../store';
import { Button, go, Row, Sheet, sheet } from '../../../ui';
import type { Person } from '../records';
import { makeFoe, makeFollower } from '../rules/follower-or-foe';

const fightsAsSheet = sheet('fights-as');
const FIGURES = [{ ...BLANK_MONSTER, name: 'Anyone' }, ...FOLK_OF_THE_REALM.filter(hasFigures)];

const toFight = (): void => go('/fight');

function FightsAsSheet({ person: { id, name } }: { person: Person }): VNode {
  return (
    <Sheet of={fightsAsSheet} title={`${name} fights as`}>
      <div class="rows">
        {FIGURES.map((fightsAs) => (
          <Row
            key={fightsAs.name}
            title={fightsAs.name}
            detail={joinParts(
              `${fightsAs.hp} HP`,
              `${fightsAs.armor} armor`,
              `${fightsAs.attack} ${fightsAs.damage}`.trim(),
            )}
            onClick={() => act(makeFoe, { id, fightsAs }, toFight)}
          />
        ))}
      </div>
    </Sheet>
  );
}

/** Leads to the follower or foe that a person is, or makes them one. */
export function FollowerOrFoe({ person }: { person: Person }): VNode {
  const { id, dead } = person;
  const follower = records.find(Follower, person.follower);
  return (
    <div class="cluster">
      {follower ? (
        <Button to={`/followers/${follower.id}`}>Follows the party</Button>
      ) : (
        !dead && <Button onClick={() => act(makeFollower, id)}>Make a follower</Button>
      )}
      {records.find(FoeGroup, person.foe) ? (
        <Button to="/fight">In the fight</Button>
      ) : (
        !dead && (
          <Button onClick={() => (follower ? act(makeFoe, { id }, toFight) : fightsAsSheet.open())}>
            Make a foe
          </Button>
        )
      )}
      {fightsAsSheet.value && <FightsAsSheet person={person} />}
    </div>
  );
}
