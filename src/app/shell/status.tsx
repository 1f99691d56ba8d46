import { computed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lastRoll, notice, redo, stepsWait, store, undo } from '../../store';
import { classes, IconButton, Pressable, tableNews } from '../../ui';

const unsaved = computed(() => store.outbox.entries.value.length + Number(stepsWait.value));

/** The last step and its Undo. Always the same height, so that nothing moves under a finger, until it is tapped. */
export function StatusLine(): VNode {
  const last = store.tail.value.findLast(({ text }) => text);
  const undoable = store.undoable.value;
  const redoable = store.redoable.value;
  const retake = lastRoll.value;
  const brief = notice.value?.brief && notice.value.text;
  const [unfolded, unfold] = useState<string>();
  const whole = Boolean(last) && unfolded === last?.id;
  return (
    <section class={classes('status', whole && 'whole')} aria-label="Last step" data-unsaved={unsaved}>
      {/* Not removed for a brief notice, after which a screen reader would read the last step again. */}
      <p role="status" class={brief ? 'unseen' : undefined}>
        {last?.undoes && 'Undone: '}
        {last?.text}
      </p>
      {brief && (
        <p class="notice brief" role="alert">
          {brief}
        </p>
      )}
      {last && (
        <Pressable
          class="status-unfold"
          label="Show the whole step"
          pressed={whole}
          onClick={() => unfold(whole ? undefined : last.id)}
        />
      )}
      {retake && retake.entry === store.lastOwn.value?.id && (
        <Pressable class="status-real" onClick={retake.start}>
          {retake.cards ? 'Real cards…' : 'Real dice…'}
        </Pressable>
      )}
      {redoable && (
        <IconButton
          class="status-redo"
          icon="again"
          caption="Redo"
          label={`Redo: ${redoable.text}`}
          onClick={redo}
        />
      )}
      <Pressable
        class="status-undo"
        label={undoable && `Undo: ${undoable.text}`}
        disabled={!undoable}
        onClick={undo}
      >
        Undo
        {/* Undo passes over some steps, and must then not seem to take back the one that is named. */}
        {last?.fixed && undoable && <small class="truncated">earlier: {undoable.text}</small>}
      </Pressable>
    </section>
  );
}

/** A refusal, news or progress. It has a row of its own, so it hides nothing. */
export function Notice(): ComponentChildren {
  const message = notice.value;
  if (!message || message.brief) return tableNews.value;
  return (
    <div class={classes('notice', message.bad && 'bad')}>
      <p role="alert">{message.text}</p>
      {message.done === undefined ? (
        <IconButton icon="close" label="Dismiss" caption onClick={() => (notice.value = undefined)} />
      ) : (
        <progress aria-label={message.text} value={message.done} />
      )}
    </div>
  );
}
