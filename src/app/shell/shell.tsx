import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { store } from '../../store/client';
import { notice } from '../../store/notice';
import { diceRequest } from '../../store/real-dice';
import { afterPaint } from '../../ui/after-paint';
import { Button } from '../../ui/button';
import { Empty } from '../../ui/empty';
import type { Loader } from '../../ui/feature';
import { type Frame, FrameContext, openSheets } from '../../ui/frame';
import { Lazy } from '../../ui/lazy';
import { history } from '../../ui/navigation';
import { isolateRightToLeft } from '../../ui/right-to-left';
import { Row } from '../../ui/row';
import { Screen } from '../../ui/screen';
import { still } from '../home/still';
import { offered, reaches, routeAt } from '../offered';
import type { Showing } from '../router';
import { showing } from '../showing';
import { Banners } from './banners';
import { Boundary, Broken } from './boundary';
import { panelsFor, SharedSheets } from './panels';
import { Status } from './status';
import { Tabs } from './tabs';
import './shell.css';

isolateRightToLeft();

const frame: Frame = {
  status: <Status />,
  panels: panelsFor,
  reaches,
  opens: (name) => offered('sheets', name),
  menu: (
    <>
      <Row icon="gi:scroll-quill" title="Journal" to="/journal" />
      <Row icon="gi:cog" title="Settings" detail="Campaigns, backup, theme" to="/settings" />
    </>
  ),
};

const loadKeypad: Loader = () => import('../real-dice/real-dice-sheet');

export function Shell(): VNode {
  const open = store.campaign.value;
  const matched = showing.value;
  // Only the home screen can be drawn before the campaign has been read.
  const now = open || matched?.path === '/' ? matched : undefined;
  // Told by the address, so that the last step does not show even while the screen loads.
  if (routeAt(now?.path ?? history.location.pathname)?.playerFacing)
    return <Boundary fallback={Broken}>{now && <Routed {...now} />}</Boundary>;
  return (
    <FrameContext.Provider value={frame}>
      <div class="shell" data-path={now?.path}>
        <Banners />
        {now ? (
          <Boundary key={`${open || still.peek()?.campaign}${now.path}`} fallback={Broken}>
            <Routed {...now} />
          </Boundary>
        ) : (
          <div class="screen" />
        )}
        {openSheets.value.length === 0 ? frame.status : <div class="status" />}
        <Tabs current={now?.tab} />
      </div>
      {open && <SharedSheets />}
      {diceRequest.value && (
        <Boundary>
          <Lazy load={loadKeypad} />
        </Boundary>
      )}
    </FrameContext.Provider>
  );
}

function Routed({ Screen: Found, params, path, error }: Showing): VNode {
  // A screen reader starts each new screen at its title.
  useLayoutEffect(() => {
    const left = document.activeElement;
    void afterPaint().then(() => {
      const unmoved = [left, document.body].includes(document.activeElement);
      if (unmoved && openSheets.peek().length === 0) document.querySelector('h1')?.focus();
    });
    // What went wrong on one screen means nothing on the next.
    return () => {
      if (notice.peek()?.bad) notice.value = undefined;
    };
  }, []);
  if (error) throw error;
  if (Found && reaches(path)) return <Found params={params} />;
  return (
    <Screen
      title={Found ? 'For the GM' : 'Off the map'}
      dock={
        <Button look="main" to="/">
          Back to the table
        </Button>
      }
    >
      <Empty icon="gi:direction-signs" title={Found ? 'This is a player’s device' : 'Nothing lies this way'}>
        {Found
          ? 'The GM’s tools are put away. Settings can bring them back.'
          : 'Rushlight has no screen at this address.'}
      </Empty>
    </Screen>
  );
}
