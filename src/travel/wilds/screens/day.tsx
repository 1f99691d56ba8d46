import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Condition, findCreature, foodSupplyOf } from '../../../characters';
import { counted, edit } from '../../../engine';
import { act, records } from '../../../store';
import { Button, MoveSheet, RollButtons, sheet, Toggle } from '../../../ui';
import type { Journey } from '../../journey/records';
import { WildsTravel } from '../records';
import { finishSafeJourney, passSafeDay, stopJourney } from '../rules/camp';
import { endTravelCondition } from '../rules/effects';
import type { TravelMoveId } from '../rules/roll';
import { rollersIn, rollTravelMove, setRole, travelMoveOf, travelRollsOf, whoRolls } from '../rules/roll';
import { daysLeft, wildsTravelOf } from '../rules/travel';
import { CampSheet, campSheet } from './camp-sheet';
import { RoleChoice, roleText } from './role-choice';
import { openEncounter, RollCards } from './roll-card';

const moveSheet = sheet('travel-move');

const DAILY_MOVES: TravelMoveId[] = ['wilds/scout-ahead', 'wilds/navigate'];
const MOVES: TravelMoveId[] = [
  ...DAILY_MOVES,
  'wilds/forage',
  'wilds/stay-sharp',
  'wilds/hunker-down',
  'wilds/forge-ahead',
];

/** The day's next step. */
export function DayDock({ journey }: { journey: Journey }): VNode {
  const { id, day, left, total } = journey;
  const { safe, headway } = wildsTravelOf(records, id);
  if (safe)
    return (
      <>
        {left > 0 && <Button onClick={() => act(passSafeDay, id)}>A day passes</Button>}
        <RollButtons onRoll={() => act(finishSafeJourney, id)}>Arrive</RollButtons>
      </>
    );
  if (total > 0 && left === 0)
    return (
      <Button look="main" onClick={() => act(stopJourney, id)}>
        Arrive
      </Button>
    );
  const today = travelRollsOf(records, id).filter((roll) => roll.day === day);
  const move =
    headway > 0 &&
    DAILY_MOVES.find((next) => !today.some((roll) => roll.move === next) && whoRolls(records, journey, next));
  if (!move)
    return (
      <Button look="main" icon="gi:campfire" onClick={() => campSheet.open()}>
        Make Camp
      </Button>
    );
  return (
    <RollButtons hint={roleText({ journey, move })} onRoll={() => act(rollTravelMove, { id, move })}>
      {travelMoveOf(move).name}
    </RollButtons>
  );
}

export function WildsDay({ journey }: { journey: Journey }): VNode {
  const { id, party, day } = journey;
  const { id: travel, safe, hunting } = wildsTravelOf(records, id);
  const newest = travelRollsOf(records, id).at(-1)?.id;
  const panes = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (newest) panes.current?.parentElement?.scrollTo(0, 0);
  }, [newest]);
  const open = MOVES.find((move) => move === moveSheet.value);
  const curable = records
    .where(Condition, 'party', party)
    .filter(({ effect, who }) => effect === 'lost' || (effect === 'famished' && findCreature(records, who)));
  const rationsNeeded = (day - 1 + daysLeft(records, journey)) * foodSupplyOf(records, party).rationsADay;
  return (
    <div class="panes" ref={panes}>
      <div class="stack">
        {curable.map(({ id, effect, who }) => (
          <Button key={id} onClick={() => act(endTravelCondition, id)}>
            {effect === 'lost' ? 'Found the way' : `${findCreature(records, who)?.name} eats 1 more ration`}
          </Button>
        ))}
        <RollCards journey={journey} />
        {(safe || !newest) && (
          <p class="card">
            {travelMoveOf(safe ? 'wilds/journey' : 'wilds/perilous-journey').text}
            {safe && ` Expect to use ${counted(rationsNeeded, 'ration')}.`}
          </p>
        )}
        {safe && (
          <RoleChoice journey={journey} move="wilds/manage-provisions" label="Who Manages Provisions" />
        )}
      </div>
      <div class="grid travel-moves">
        {MOVES.slice(safe ? DAILY_MOVES.length : 0).map((move) => (
          <Button
            key={move}
            label={`Choose who will ${travelMoveOf(move).name}`}
            hint={roleText({ journey, move }) ?? 'No one can'}
            onClick={() => moveSheet.open(move)}
          >
            {travelMoveOf(move).name}
          </Button>
        ))}
        <Button onClick={() => openEncounter('discovery')}>Discovery</Button>
        <Button onClick={() => openEncounter('danger')}>Danger</Button>
        {!safe && <Button onClick={() => campSheet.open()}>Camp now</Button>}
        <Button to="/camp">Levels and spells</Button>
        <Button to="/party">Mounts and food</Button>
        <Button to="/followers">Followers</Button>
        <Button to="/world">World map</Button>
      </div>
      {open && (
        <MoveSheet
          of={moveSheet}
          move={travelMoveOf(open)}
          who={whoRolls(records, journey, open)?.id}
          rollers={rollersIn(records, party, open).map((roller) => roller.id)}
          onChoose={(who) => act(setRole, { id, move: open, who })}
          onRoll={(attempt) => act(rollTravelMove, { ...attempt, id, move: open }, moveSheet.close)}
        >
          {open === 'wilds/forage' && (
            <div class="rows">
              <Toggle
                label="Can hunt or trap"
                detail="+1d4 rations"
                on={hunting}
                onChange={(on) =>
                  act(edit(WildsTravel, travel, { hunting: on }, on ? 'Hunting too' : 'Not hunting'))
                }
              />
            </div>
          )}
        </MoveSheet>
      )}
      {campSheet.value && <CampSheet journey={journey} />}
    </div>
  );
}
