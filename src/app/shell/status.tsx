import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { lastRoll, notice, redo, stepsWait, store, undo } from '../../store';
import { Button, classes, IconButton } from '../../ui';

const unsaved = computed(() => store.outbox.entries.value.length + Number(stepsWait.value));

/** The last step and its Undo. Always the same height, so that nothing moves under a finger. */
export function StatusLine(): VNode {
  const last = store.tail.value.at(-1);
  const undoable = store.undoable.value;
  const redoable = store.redoable.value;
  const retake = lastRoll.value;
  const message = notice.value;
  // Undo passes over some steps, and must then not seem to take back the one that is named.
  const earlier = last?.fixed && undoable ? `earlier: ${undoable.text}` : undefined;
  return (
    <section class="status" aria-label="Last step" data-unsaved={unsaved}>
      {/* Not removed for a brief notice, after which a screen reader would read the last step again. */}
      <p role="status" class={message?.brief ? 'unseen' : undefined}>
        {last?.undoes && <span class="muted">Undone: </span>}
        {last?.text}
      </p>
      {retake && retake.entry === last?.id && (
        <Button look="quiet" class="status-real" onClick={retake.start}>
          {retake.cards ? 'Real cards…' : 'Real dice…'}
        </Button>
      )}
      {redoable && (
        <Button look="quiet" label={`Redo: ${redoable.text}`} onClick={redo}>
          Redo
        </Button>
      )}
      <Button
        look="quiet"
        class="status-undo"
        hint={earlier}
        label={undoable && `Undo: ${undoable.text}`}
        disabled={!undoable}
        onClick={undo}
      >
        Undo
      </Button>
      {message && (
        <div class={classes('notice', message.bad && 'bad', message.brief && 'brief')}>
          <p role="alert">{message.text}</p>
          {message.done === undefined ? (
            !message.brief && (
              <IconButton icon="close" label="Dismiss" onClick={() => (notice.value = undefined)} />
            )
          ) : (
            <progress aria-label={message.text} value={message.done} />
          )}
        </div>
      )}
    </section>
  );
}
