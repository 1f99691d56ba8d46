import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { classes, Portrait, ShownContext, Slot } from '../../../ui';
import type { PartyView, View } from '../rules/view';
import './table.css';

/** More characters than this get smaller cards. */
const MAX_LARGE_CARDS = 8;

function ShownParty({ characters, food }: PartyView): VNode {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ul class={classes('table-party', characters.length > MAX_LARGE_CARDS && 'table-crowd')} tabIndex={0}>
        {characters.map(({ id, name, player, icon, calling, level, hp, maxHp, state }) => (
          <li key={id} class={classes('surface', state === 'dead' && 'table-dead')}>
            <Portrait icon={state === 'dead' ? 'gi:death-skull' : icon} />
            <b class="truncated">{name}</b>
            <span>
              {hp}/{maxHp}
            </span>
            <small class="truncated">
              {state && <span class="miss">{state} · </span>}
              {joinParts(player, `${calling} ${level || ''}`.trim())}
            </small>
            <progress
              aria-hidden="true"
              class={classes(hp <= maxHp / 3 && 'table-low')}
              value={hp}
              max={maxHp}
            />
          </li>
        ))}
      </ul>
      {food && <p class="muted">Food: {food.days}</p>}
    </>
  );
}

/** A view, as the feature that owns its subject draws it. */
export function ShownView({ view }: { view: View }): VNode {
  return (
    <div class="table-shown">
      {view.type === 'party' ? (
        <ShownParty {...view.content} />
      ) : (
        <ShownContext.Provider value={view}>
          <Slot name="shown" />
        </ShownContext.Provider>
      )}
    </div>
  );
}
