import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Entry } from '../../../engine';
import { Row } from '../../../ui';
import type { ShownRoll } from '../rules/tray';
import { roll, rollFate, rollUsage } from './pool';

const FREEZE_MS = 2000;

function repeat({ source, notation }: ShownRoll): void {
  if (!source) roll(notation);
  else if (source.type === 'fate') rollFate();
  else rollUsage(source.id);
}

export function PastRolls({ rolls }: { rolls: readonly Entry[] }): VNode {
  // After a tap the list keeps its order for a moment, so that a second tap repeats the same roll.
  const [frozen, freeze] = useState<readonly Entry[]>();
  useEffect(() => {
    const timer = frozen && setTimeout(() => freeze(undefined), FREEZE_MS);
    return () => clearTimeout(timer);
  }, [frozen]);
  const listed = frozen ?? rolls;
  if (listed.length === 0) return <p class="tray-note">Your rolls gather here. Tap one to roll it again.</p>;
  return (
    <section class="tray-past rows" aria-label="Past rolls">
      {listed.map(({ id, text, detail }) => {
        const shown = detail as ShownRoll;
        const working = shown.working !== String(shown.total) && shown.working;
        const again = (): void => {
          freeze([...listed]);
          repeat(shown);
        };
        return <Row key={id} icon="again" title={text} detail={working} onClick={again} />;
      })}
    </section>
  );
}
