import type { VNode } from 'preact';
import { records } from '../../../store';
import { IconButton, Screen, Slot } from '../../../ui';
import { currentJourney } from '../../journey/rules/journey';
import { DayDock, WildsDay } from './day';
import JourneySummary from './journey-summary';
import { RouteSheet, routeSheet } from './route-sheet';
import { ChaseLink, SetupScreen } from './setup-screen';

export default function TravelScreen(): VNode {
  const journey = currentJourney(records);
  if (!journey) return <SetupScreen />;
  const wilds = journey.procedure === 'wilds';
  return (
    <Screen
      title={journey.name}
      class="travel"
      actions={
        <>
          <IconButton
            icon="gi:direction-signs"
            caption="Route"
            label="The route"
            onClick={() => routeSheet.open()}
          />
          <ChaseLink />
        </>
      }
      dock={wilds && <DayDock journey={journey} />}
    >
      <JourneySummary onEdit={() => routeSheet.open()} />
      {wilds ? <WildsDay journey={journey} /> : <Slot name="journey" id={journey.id} />}
      {wilds && <Slot name="kept-results" id={journey.party} />}
      {routeSheet.value && <RouteSheet journey={journey} />}
    </Screen>
  );
}
