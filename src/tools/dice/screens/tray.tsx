import type { RefObject, VNode } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isInEffect } from '../../../engine';
import { Button, RollButtons, rollWanted, useJournal } from '../../../ui';
import type { ShownRoll } from '../rules/tray';
import { Decks } from './decks';
import { DiscardSheet } from './discard-sheet';
import { FavouriteSheet, favouriteSheet } from './favourite-sheet';
import { LastRoll } from './last-roll';
import { useShake } from './motion';
import { OddsChart } from './odds-chart';
import { Options } from './options';
import { PastRolls } from './past-rolls';
import { pool, roll, rollFate } from './pool';
import { PoolBuilder } from './pool-builder';
import { Saved } from './saved';
import { openTab, Tabs } from './tabs';
import { UsageSheet } from './usage-sheet';
import './tray.css';

const PAST_ROLLS = 30;

/** Whether the container query in `tray.css` has given the tray two panes. */
function useTwoPanes(tray: RefObject<HTMLElement | null>): boolean {
  const [twoPanes, setTwoPanes] = useState(false);
  useLayoutEffect(() => {
    const element = tray.current;
    if (!element) return;
    const read = (): void => setTwoPanes(getComputedStyle(element).getPropertyValue('--panes') === '2');
    const observer = new ResizeObserver(read);
    observer.observe(element);
    read();
    return () => observer.disconnect();
  }, [tray]);
  return twoPanes;
}

export function Tray(): VNode {
  const rolls = useJournal(PAST_ROLLS, 'roll').filter(isInEffect);
  const last = rolls[0]?.detail as ShownRoll | undefined;
  const tray = useRef<HTMLDivElement>(null);
  const twoPanes = useTwoPanes(tray);
  const open = openTab(twoPanes);
  useShake(
    useCallback(() => {
      const covered = [...document.querySelectorAll('dialog[open]')].some(
        (sheet) => !sheet.contains(tray.current),
      );
      if (!covered && pool.value.trim()) roll();
    }, []),
  );
  const wanted = rollWanted.value;
  useLayoutEffect(() => {
    rollWanted.value = false;
    if (wanted && pool.value.trim()) roll();
  }, [wanted]);
  return (
    <>
      <div class="tray" ref={tray}>
        <LastRoll last={rolls[0]} />
        <OddsChart notation={pool.value} last={last} />
        <Tabs twoPanes={twoPanes} />
        {open !== 'pool' && (
          <div key={open} class="tray-panel stack">
            {open === 'saved' && <Saved />}
            {open === 'cards' && <Decks />}
            {open === 'past' && <PastRolls rolls={rolls} />}
            {open === 'options' && <Options />}
          </div>
        )}
        {(open === 'pool' || twoPanes) && <Pool />}
      </div>
      <FavouriteSheet />
      <UsageSheet />
      <DiscardSheet />
    </>
  );
}

function Pool(): VNode {
  return (
    <div class="tray-pool stack">
      <PoolBuilder />
      <div class="cluster">
        <Button everyTap onClick={rollFate}>
          Die of Fate
        </Button>
        <Button disabled={!pool.value.trim()} onClick={() => favouriteSheet.open('new')}>
          Name this roll
        </Button>
      </div>
    </div>
  );
}

export function TrayDock(): VNode {
  return (
    <RollButtons everyTap disabled={!pool.value.trim()} onRoll={() => roll()}>
      Roll
    </RollButtons>
  );
}
