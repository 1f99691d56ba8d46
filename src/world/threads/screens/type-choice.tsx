import type { VNode } from 'preact';
import { capitalised } from '../../../engine';
import { Choice } from '../../../ui';
import { THREAD_TYPES, type ThreadType } from '../records';

const OPTIONS = THREAD_TYPES.map((type) => [type, capitalised(type)] as const);

export function TypeChoice(props: { value: ThreadType; onChoose: (type: ThreadType) => void }): VNode {
  return <Choice hideLabel label="Type of thread" options={OPTIONS} {...props} />;
}
