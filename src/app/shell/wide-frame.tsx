import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Campaign } from '../../engine';
import { localSignal, records, store } from '../../store';
import { classes, IconButton, Slot } from '../../ui';
import { router } from '../routes';
import { StatusLine } from './status';
import { Strip } from './strip';
import { Tabs } from './tabs';
import './wide-frame.css';

const partyFolded = localSignal('party-pane-folded', false);
const referenceFolded = localSignal('reference-pane-folded', false);

interface SidePaneProps {
  slot: 'party-pane' | 'reference-pane';
  title: string;
  folded: Signal<boolean>;
}

function SidePane({ slot, title, folded }: SidePaneProps): VNode {
  const open = !folded.value;
  const onLeft = slot === 'party-pane';
  return (
    <aside class={classes('side-pane', `shell-${slot}`, !open && 'folded')} aria-label={`${title} pane`}>
      <div class="bar">
        {open && <h2>{title}</h2>}
        <IconButton
          icon={open === onLeft ? 'back' : 'next'}
          label={`${open ? 'Hide' : 'Show'} the ${title.toLowerCase()} pane`}
          caption={open ? 'Hide' : title}
          onClick={() => (folded.value = open)}
        />
      </div>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari's keys cannot otherwise scroll a pane of prose.
        <div class="body" tabIndex={0} key={store.campaign.value}>
          <Slot name={slot} />
        </div>
      )}
    </aside>
  );
}

/** All that stands round the screen in the wide layout. */
export default function WideFrame(): VNode {
  const route = router.loaded()?.route;
  const sidePanes = route?.sidePanes;
  return (
    <>
      <header class="top-bar">
        <b class="truncated">{records.one(Campaign).name}</b>
        <StatusLine />
        <Tabs route={route} />
      </header>
      <Strip />
      {!sidePanes && <SidePane slot="party-pane" title="Party" folded={partyFolded} />}
      {sidePanes !== 'none' && <SidePane slot="reference-pane" title="Reference" folded={referenceFolded} />}
    </>
  );
}
