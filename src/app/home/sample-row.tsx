import type { VNode } from 'preact';
import { messageOf } from '../../engine';
import { showError } from '../../store';
import { Row } from '../../ui';

function explore(): void {
  import('../sample/open-sample').then(
    ({ openSample }) => openSample(),
    (error: unknown) => showError(`The sample did not load: ${messageOf(error)}`),
  );
}

export function SampleRow({ class: name }: { class?: string }): VNode {
  return <Row class={name} icon="gi:treasure-map" title="Explore a sample campaign" onClick={explore} />;
}
