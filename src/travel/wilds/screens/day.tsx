import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Character } from '../../../characters/party/records';
import { larderOf } from '../../../characters/party/rules/food';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { RollButtons } from '../../../ui/roll-buttons';
import { Condition } from '../../hazards/records';
import type { Journey } from '../../journey/records';
import { arrive, stop, travelOn } from '../rules/camp';
import { relieve } from '../rules/consequences';
import { moveOf, rollsOf, rollTravel, type TravelMove } from '../rules/roll';
import { daysLeft, trekOf } from '../rules/trek';
import { CampSheet, campSheet } from './camp-sheet';
import { MoveSheet, moveSheet, RoleChoice, roleText } from './move-sheet';
import { encounter, RollCards } from './roll-card';

const DAILY: TravelMove[] = ['wilds/scout-ahead', 'wilds/navigate'];
const MOVES: TravelMove[] = [
  ...DAILY,
  'wilds/forage',
  'wilds/stay-sharp',
  'wilds/hunker-down',
  'wilds/forge-ahead',
];

/** The day's next step. */
export function DayDock({ journey }: { journey: Journey }): VNode {
  const { id, day, left, total } = journey;
  const { safe, headway } = trekOf(records, id);
  if (safe)
    return (
      <>
        {left > 0 && <Button onClick={() => act(travelOn, id)}>A day passes</Button>}
        <RollButtons onRoll={() => act(arrive, id)}>Arrive</RollButtons>
      </>
    );
  if (total > 0 && left === 0)
    return (
      <Button look="main" onClick={() => act(stop, id)}>
        Arrive
      </Button>
    );
  const today = rollsOf(records, id).filter((roll) => roll.day === day);
  const move = headway > 0 && DAILY.find((next) => !today.some((roll) => roll.move === next));
  if (!move)
    return (
      <Button look="main" icon="gi:campfire" onClick={() => campSheet.open()}>
        Make Camp
      </Button>
    );
  return (
    <RollButtons hint={roleText({ journey, move })} onRoll={() => act(rollTravel, { id, move })}>
      {moveOf(move).name}
    </RollButtons>
  );
}

export function Day({ journey }: { journey: Journey }): VNode {
  const { id, party, day } = journey;
  const { safe } = trekOf(records, id);
  const newest = rollsOf(records, id).at(-1)?.id;
  const panes = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (newest) panes.current?.parentElement?.scrollTo(0, 0);
  }, [newest]);
  const open = MOVES.find((move) => move === moveSheet.value);
  const troubles = records
    .where(Condition, 'party', party)
    .filter(
      ({ effect, who }) => effect === 'lost' || (effect === 'famished' && records.find(Character, who)),
    );
  const bill = (day - 1 + daysLeft(records, journey)) * larderOf(records, party).rationsADay;
  return (
    <div class="panes" ref={panes}>
      <div class="stack">
        {troubles.map(({ id, effect, who }) => (
          <Button key={id} onClick={() => act(relieve, id)}>
            {effect === 'lost' ? 'Found the way' : `${records.find(Character, who)?.name} eats 1 more ration`}
          </Button>
        ))}
        <RollCards journey={journey} />
        {(safe || !newest) && (
          <p class="card">
            {moveOf(safe ? 'wilds/journey' : 'wilds/perilous-journey').text}
            {safe && ` Expect to use ${counted(bill, 'ration')}.`}
          </p>
        )}
        {safe && (
          <RoleChoice journey={journey} move="wilds/manage-provisions" label="Who Manages Provisions" />
        )}
      </div>
      <div class="grid travel-moves">
        {MOVES.slice(safe ? DAILY.length : 0).map((move) => (
          <Button
            key={move}
            label={`Choose who will ${moveOf(move).name}`}
            hint={roleText({ journey, move })}
            onClick={() => moveSheet.open(move)}
          >
            {moveOf(move).name}
          </Button>
        ))}
        <Button onClick={() => encounter('discovery')}>Discovery</Button>
        <Button onClick={() => encounter('danger')}>Danger</Button>
        {!safe && <Button onClick={() => campSheet.open()}>Camp now</Button>}
        <Button to="/party">Mounts and food</Button>
        <Button to="/followers">Followers</Button>
        <Button to="/world">World map</Button>
      </div>
      {open && <MoveSheet journey={journey} move={open} />}
      {campSheet.value && <CampSheet journey={journey} />}
    </div>
  );
}
