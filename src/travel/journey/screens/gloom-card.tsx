import type { VNode } from 'preact';
import { records } from '../../../store';
import { Pressable, sheet } from '../../../ui';
import { currentGloom, gloomSummary } from '../../gloom/rules/gloom';
import { currentJourney } from '../rules/journey';

export default function GloomCard(): VNode | null {
  const gloom = currentGloom(records);
  // A journey's own strip shows the Gloom.
  if (!gloom || currentJourney(records)) return null;
  return (
    <Pressable class="card figure" onClick={() => sheet('gloom').open()}>
      <small>Gloom</small>
      <b class="gloom-level">{gloom.level}</b>
      <small>{gloomSummary(gloom)}</small>
    </Pressable>
  );
}
