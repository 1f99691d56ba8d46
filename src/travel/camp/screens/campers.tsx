import type { VNode } from 'preact';
import { alliesIn, Character, type Creature, Follower, hasXpToAdvance, payUp } from '../../../characters';
import { joinParts } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Row, Slot, sheet } from '../../../ui';

function Camper({ camper: { id, name, icon, hp, maxHp, daysHungry } }: { camper: Creature }): VNode {
  const character = records.find(Character, id);
  const follower = records.find(Follower, id);
  return (
    <div class="stack">
      <Row
        class="feature"
        icon={icon}
        title={name}
        detail={joinParts(
          `${hp} of ${maxHp} HP`,
          daysHungry && 'hungry',
          follower && `Cost: ${follower.cost}`,
        )}
        to={`/${follower ? 'followers' : 'party'}/${id}`}
      >
        {character && character.level > 0 && hasXpToAdvance(character) && (
          <Button label={`Level Up ${name}`} onClick={() => sheet('level').open(id)}>
            Level Up
          </Button>
        )}
        {follower && (
          <Button label={`Pay Up ${name}`} disabled={follower.paid} onClick={() => act(payUp, id)}>
            Pay Up
          </Button>
        )}
      </Row>
      {character && <Slot name="camp" id={id} />}
    </div>
  );
}

/** Everyone in camp, with what the rest lets each of them do. */
export function Campers({ party }: { party: string }): VNode {
  return (
    <section class="stack" aria-label="In camp">
      {alliesIn(records, party).map((camper) => (
        <Camper key={camper.id} camper={camper} />
      ))}
    </section>
  );
}
