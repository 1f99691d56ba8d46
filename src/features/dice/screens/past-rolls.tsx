import type { VNode } from 'preact';
import type { Entry } from '../../../store/entry';
import { Row } from '../../../ui/row';
import type { ShownRoll } from '../rules/tray';
import { roll } from './pool';

export function PastRolls({ rolls }: { rolls: readonly Entry[] }): VNode {
  return (
    <section class="tray-past rows" aria-label="Past rolls">
      {rolls.map(({ id, text, detail }) => {
        const { notation, working } = detail as ShownRoll;
        return <Row key={id} icon="again" title={text} detail={working} onClick={() => roll(notation)} />;
      })}
    </section>
  );
}
