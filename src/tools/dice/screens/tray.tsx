import type { VNode } from 'preact';
import { useCallback, useRef } from 'preact/hooks';
import { isInEffect } from '../../../engine';
import { Button, RollButtons, useJournal } from '../../../ui';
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
import { openTab, Tabs, twoPanes } from './tabs';
import { UsageSheet } from './usage-sheet';
import './tray.css';

const PAST_ROLLS = 30;

export function Tray(): VNode {
  const rolls = useJournal(PAST_ROLLS, 'roll').filter(isInEffect);
  const last = rolls[0]?.detail as ShownRoll | undefined;
  const open = openTab();
  const tray = useRef<HTMLDivElement>(null);
  useShake(
    useCallback(() => {
      const covered = [...document.querySelectorAll('dialog[open]')].some(
        (sheet) => !sheet.contains(tray.current),
      );
      if (!covered && pool.value.trim()) roll();
    }, []),
  );
  return (
    <>
      <div class="tray" ref={tray}>
        <LastRoll last={rolls[0]} />
        <OddsChart notation={pool.value} last={last} />
        <Tabs />
        {open !== 'pool' && (
          <div key={open} class="tray-panel stack">
            {open === 'saved' && <Saved />}
            {open === 'cards' && <Decks />}
            {open === 'past' && <PastRolls rolls={rolls} />}
            {open === 'options' && <Options />}
          </div>
        )}
        {(open === 'pool' || twoPanes.value) && <Pool />}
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
