import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { store } from '../../../store';
import { isPlayer, Sheet, showToTable, tableNews } from '../../../ui';
import { linkedDevices } from '../../link/devices';
import { shownSheet } from '../for-players';
import { answerDisplayWindows } from '../second-window';
import { show } from '../show';
import { isDisplay, shownView } from '../state';
import { Deaths } from './deaths';
import { DisplayFeeds } from './display-feed';
import { News, RollsSheet, rollsSheet } from './news';
import { ShownView } from './shown';

function ForGm(): VNode {
  const hosts = linkedDevices.value.some(({ ended }) => !ended);
  useLayoutEffect(answerDisplayWindows, []);
  useLayoutEffect(() => {
    showToTable.value = hosts ? show : undefined;
    return () => (showToTable.value = undefined);
  }, [hosts]);
  return <DisplayFeeds />;
}

function ForPlayer(): VNode | null {
  const view = shownView.value;
  return view && shownSheet.value ? (
    <Sheet of={shownSheet} title={view.title} wide>
      <ShownView view={view} />
    </Sheet>
  ) : null;
}

function AtTheTable(): VNode {
  useLayoutEffect(() => {
    tableNews.value = <News />;
    return () => (tableNews.value = null);
  }, []);
  return (
    <>
      {isPlayer.value ? <ForPlayer /> : <ForGm />}
      <Deaths key={store.campaign.value} />
      {rollsSheet.value && <RollsSheet />}
    </>
  );
}

export default function WhileLinked(): VNode | null {
  return isDisplay.value ? null : <AtTheTable />;
}
