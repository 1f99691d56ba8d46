import type { VNode } from 'preact';
import { activeParty, lightsOf } from '../../../characters';
import { counted, joinParts } from '../../../engine';
import { records } from '../../../store';
import { Pressable, sheet } from '../../../ui';
import { currentJourney } from '../../journey/rules/journey';

/** The light that will last longest. */
export default function LightCard({ id }: { id: string }): VNode | null {
  const party = activeParty(records);
  // On the home screen, which gives no id, a journey's own strip shows the lights.
  if (!party || (!id && currentJourney(records))) return null;
  const [best, ...others] = lightsOf(records, party.id)
    .filter(({ flickers }) => flickers > 0)
    .sort((a, b) => b.flickers - a.flickers);
  return (
    <Pressable class="card figure" onClick={() => sheet('hazards').open(party.id)}>
      <small>Light</small>
      <b>{best?.name ?? 'None'}</b>
      <small>
        {best
          ? joinParts(
              counted(best.flickers, 'flicker'),
              best.die && `d${best.die}`,
              others.length > 0 && `${others.length} more lit`,
            )
          : 'Nothing is lit'}
      </small>
    </Pressable>
  );
}
