import type { VNode } from 'preact';
import { messageOf } from '../../engine/refusal';
import { showError } from '../../store/notice';
import { Row } from '../../ui/row';

function explore(): void {
  import('../sample/open-sample').then(
    ({ openSample }) => openSample(),
    (error: unknown) => showError(`The sample did not load: ${messageOf(error)}`),
  );
}

export function SampleRow({ class: name }: { class: string }): VNode {
  return <Row class={name} icon="gi:treasure-map" title="Explore a sample campaign" onClick={explore} />;
}
