import type { VNode } from 'preact';
import { records } from '../../../store';
import { Pressable, sheet } from '../../../ui';
import { currentJourney } from '../../journey/rules/journey';
import { currentGloom, gloomSummary } from '../rules/gloom';
import './gloom.css';

export default function GloomCard(): VNode | null {
  const gloom = currentGloom(records);
  if (!gloom || currentJourney(records)) return null;
  return (
    <Pressable class="card figure" onClick={() => sheet('gloom').open()}>
      <small>Gloom</small>
      <b class="gloom-level">{gloom.level}</b>
      <small>{gloomSummary(gloom)}</small>
    </Pressable>
  );
}
