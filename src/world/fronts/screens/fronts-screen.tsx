import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { act, records } from '../../../store';
import { AddField, EmptyState, go, RollButtons, Row, Screen, Toggle } from '../../../ui';
import { Danger, type Front } from '../records';
import { doomText } from '../rules/dangers';
import { addFront, frontPath, frontsInOrder, frontTypeText, rollFront } from '../rules/fronts';
import { type PortentOwner, portentsOf, togglePortent } from '../rules/portents';

/** The portent that comes next, to tick without opening its front. */
function NextPortent({
  owner,
  name,
  doom,
}: {
  owner: PortentOwner;
  name?: string;
  doom: string;
}): VNode | null {
  const portents = portentsOf(records, owner);
  const passed = portents.filter((portent) => portent.passed).length;
  const next = portents.find((portent) => !portent.passed);
  if (next) {
    const detail = joinParts(name, `${passed} of ${portents.length} passed`);
    return (
      <Toggle
        key={next.id}
        tick
        label={next.text}
        detail={detail}
        on={false}
        onChange={() => act(togglePortent, next.id)}
      />
    );
  }
  if (passed > 0)
    return <Row title={<span class="miss">The doom is at hand.</span>} detail={joinParts(name, doom)} />;
  return name ? <Row title={name} detail="No portents yet" /> : null;
}

function FrontCard({ front }: { front: Front }): VNode {
  const { id, name, doom, resolved } = front;
  return (
    <section class="rows" aria-label={name}>
      <Row
        class="feature"
        icon="gi:raven"
        title={name}
        detail={joinParts(frontTypeText(front), resolved && 'Resolved')}
        to={frontPath(front)}
      />
      {!resolved && (
        <div class="rows sentences">
          <NextPortent owner={{ front: id }} doom={doom} />
          {records.where(Danger, 'front', id).map((danger) => (
            <NextPortent
              key={danger.id}
              owner={{ front: id, danger: danger.id }}
              name={danger.name}
              doom={doomText(danger)}
            />
          ))}
        </div>
      )}
    </section>
  );
}

export default function FrontsScreen(): VNode {
  const fronts = frontsInOrder(records).sort(
    (a, b) => Number(a.resolved ?? false) - Number(b.resolved ?? false),
  );
  const roll = (): void => act(rollFront, undefined, (added) => go(frontPath(added)));
  return (
    <Screen title="Fronts" back="/" dock={<RollButtons onRoll={roll}>Roll a front</RollButtons>}>
      <AddField
        id="fronts"
        what="a new front"
        onAdd={(name, clear) =>
          act(addFront, name, (added) => {
            clear();
            go(frontPath(added));
          })
        }
      />
      {fronts.length === 0 && (
        <EmptyState icon="gi:raven" title="Nothing looms yet">
          A front is a threat that grows while the party is elsewhere. Name one, give it two or three dangers,
          and tick off their portents as they come to pass.
        </EmptyState>
      )}
      <div class="grid">
        {fronts.map((front) => (
          <FrontCard key={front.id} front={front} />
        ))}
      </div>
    </Screen>
  );
}
