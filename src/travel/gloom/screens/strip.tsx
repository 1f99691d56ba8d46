import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { classes, IconButton, Pressable, sheet } from '../../../ui';
import { currentGloom, gloomSummary, shiftGloom } from '../rules/gloom';
import './gloom.css';

export default function GloomStrip(): VNode {
  const gloom = currentGloom(records);
  return (
    <div class={classes('gloom-strip surface', !gloom && 'idle')}>
      <Pressable onClick={() => sheet('gloom').open()}>
        <span>Gloom {gloom && <b class="gloom-level">{gloom.level}</b>}</span>{' '}
        <small>{gloom ? gloomSummary(gloom) : 'None here'}</small>
      </Pressable>
      {gloom && (
        <IconButton
          everyTap
          icon="plus"
          caption="Gloom"
          label="+1 Gloom"
          onClick={() => act(shiftGloom, { id: gloom.place.id, by: 1 })}
        />
      )}
    </div>
  );
}
