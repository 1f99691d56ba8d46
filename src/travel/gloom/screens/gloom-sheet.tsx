import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import { Button, GameText, RollButtons, Row, Sheet, Stepper, sheet, Toggle } from '../../../ui';
import { GLOOM_LIMIT, ShroudedPlace } from '../records';
import { rollGloomEvent } from '../rules/events';
import {
  currentGloom,
  disperse,
  durationText,
  enterPlace,
  leavePlace,
  nextGloomText,
  oddsText,
  passGloomTime,
  setComplication,
  shiftGloom,
} from '../rules/gloom';
import { EventCard } from './event';
import { PlaceList } from './place-list';
import './gloom.css';

const handle = sheet('gloom');

function Complications({ place: { id, level, complications } }: { place: ShroudedPlace }): VNode {
  return (
    <div class="rows">
      {complications.map(({ name, threshold, text, active }, index) => {
        const due = active || level >= threshold;
        return (
          <Toggle
            key={index}
            label={`${name}, at Gloom ${threshold}`}
            detail={due && text}
            on={active}
            disabled={!due}
            onChange={(on) => act(setComplication, { id, index, active: on })}
          />
        );
      })}
    </div>
  );
}

function PlaceSheet({ place, here }: { place: ShroudedPlace; here: boolean }): VNode {
  const { id, name, about, level, hours, triggers, remedies } = place;
  const top = useRef<HTMLDivElement>(null);
  const roll = (): void =>
    act(rollGloomEvent, { id, tables: tablesIn(records) }, () => top.current?.scrollIntoView());
  return (
    <Sheet of={handle} title={name} wide dock={<RollButtons onRoll={roll}>Roll an event</RollButtons>}>
      <div class="panes" ref={top}>
        <div class="stack">
          <div class="gloom-dial">
            <Stepper
              label="Gloom"
              value={level}
              max={GLOOM_LIMIT}
              onChange={(to) => act(shiftGloom, { id, by: to - records.get(ShroudedPlace, id).level })}
            />
            <p>
              {oddsText(place)}
              <small>
                <GameText text={nextGloomText(place)} />
              </small>
            </p>
          </div>
          <EventCard place={place} />
          <Complications place={place} />
        </div>
        <div class="stack">
          <h3 class="heading">
            <GameText text="Gloom" /> builds every {durationText(hours * 60)}
          </h3>
          <div class="cluster gloom-time">
            {[...new Set([10, 60, hours * 60])].map((minutes) => (
              <Button key={minutes} onClick={() => act(passGloomTime, { id, minutes })}>
                +{durationText(minutes)}
              </Button>
            ))}
          </div>
          <div class="cluster">
            {triggers.map((why) => (
              <Button key={why} hint="+1 Gloom" onClick={() => act(shiftGloom, { id, by: 1, why })}>
                {why}
              </Button>
            ))}
          </div>
          <h3 class="heading">Disperses</h3>
          <div class="cluster">
            {(remedies.length > 0 ? remedies : [undefined]).map((why) => (
              <Button key={why} onClick={() => act(disperse, { id, why })}>
                {why ?? 'Disperse'}
              </Button>
            ))}
          </div>
          <div class="rows">
            {here ? (
              <Row
                icon="gi:footprint"
                title="Leave this place"
                detail="It keeps its Gloom"
                onClick={() => act(leavePlace, undefined, handle.close)}
              />
            ) : (
              <Row
                icon="gi:footprint"
                title="Enter this place"
                detail="The party is elsewhere"
                onClick={() => act(enterPlace, id)}
              />
            )}
            <Row icon="edit" title="Edit this place" detail={about} to={`/gloom/${id}`} />
          </div>
        </div>
      </div>
    </Sheet>
  );
}

/** Opens on the place with that id, or else where the party is. */
export default function GloomSheet({ id }: { id: string }): VNode {
  const here = currentGloom(records)?.place;
  const place = records.find(ShroudedPlace, id) ?? here;
  if (place) return <PlaceSheet place={place} here={place.id === here?.id} />;
  return (
    <Sheet of={handle} title="Gloom" isTerm dock={<Button to="/gloom">Make your own</Button>}>
      <p class="muted">Enter a shrouded place, and its Gloom mounts as time passes.</p>
      <PlaceList onOpen={handle.open} />
    </Sheet>
  );
}
