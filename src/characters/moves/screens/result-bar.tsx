import type { ComponentChildren, VNode } from 'preact';
import { MISS, type Move, type Offer, outcomeOf } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Icon, Pressable, Slot } from '../../../ui';
import { canAddKnowYourStuff, keepDie } from '../rules/amend';
import type { RolledMove } from '../rules/roll';
import { twelveClauses } from '../rules/roll-effects';
import {
  ApplyDamageButton,
  describedMoves,
  Headline,
  KnowYourStuffButton,
  Offers,
  offersFor,
  RolledDice,
} from './result-parts';
import './result-bar.css';

/** How many controls fit one row of the narrowest phone. */
const CONTROLS = 3;

/** A button each, and one list for all those with a usual target, such as a weapon. */
function controlsFor(offers: readonly Offer[]): number {
  return (
    offers.length + (offers.some(({ question, taken }) => !taken && question && 'usual' in question) ? 1 : 0)
  );
}

/** The first offers that fit. A group needs its heading, so it is left to the whole result. */
function offersThatFit(offers: readonly Offer[], room: number): Offer[] {
  return offers
    .filter(({ group }) => !group)
    .filter((_, at, all) => controlsFor(all.slice(0, at + 1)) <= room);
}

interface ResultBarProps {
  roll: RolledMove;
  /** The moves that it may be. */
  moves: readonly Move[];
  /** Shows the whole result. */
  onOpen: () => void;
  /** Beside the total. */
  children?: ComponentChildren;
}

/** A result in two rows: the total, then the main offers, with the outcome's words if they leave room. */
export function ResultBar({ roll, moves, onOpen, children }: ResultBarProps): VNode {
  const { band, damage } = roll;
  const described = describedMoves(roll, moves);
  const sources = [undefined, ...described].map((move) => ({ move, offers: offersFor({ roll, move }) }));
  const offers = sources.flatMap((source) => source.offers);
  const knowsStuff = canAddKnowYourStuff(roll);
  const room = CONTROLS - (damage ? 2 : 0) - (knowsStuff ? 1 : 0);
  const shown = offersThatFit(offers, room);
  const clauses = described.flatMap((move) => twelveClauses(records, roll, move));
  const more = offers.length - shown.length + clauses.length;
  const spare = room - controlsFor(shown);
  const gmMoves = band === 'miss' && spare > 0;
  const controls = Math.min(CONTROLS, CONTROLS - spare + Number(gmMoves) + Number(more > 0));
  return (
    <section class="surface moves-bar" aria-label="Result">
      <div class="moves-bar-head">
        <Pressable class="moves-bar-open" onClick={onOpen}>
          <Headline roll={roll} />
          <Icon name="up" />
        </Pressable>
        <RolledDice dice={roll.dice} onKeep={(at) => act(keepDie, { roll, at })} />
        {children}
      </div>
      <div class="moves-bar-offers" data-controls={controls}>
        <Pressable class="moves-bar-words" onClick={onOpen}>
          <span>
            {described.length === 0 && band === 'miss' && MISS.text}
            {described.map((move) => (
              <span key={move.id}>
                <b>{move.name}.</b> {outcomeOf(move, band).text}{' '}
              </span>
            ))}
          </span>
        </Pressable>
        {damage && (
          <>
            <Pressable class="moves-bar-damage" onClick={onOpen}>
              <strong class="moves-total">{damage.total}</strong> damage
            </Pressable>
            <ApplyDamageButton />
          </>
        )}
        {knowsStuff && <KnowYourStuffButton roll={roll} />}
        {sources.map(({ move, offers: own }) => (
          <Offers
            key={move?.id}
            roll={roll}
            move={move}
            only={own.filter((offer) => shown.includes(offer))}
          />
        ))}
        {gmMoves && <Slot name="miss" />}
        {more > 0 && (
          <Button class="moves-bar-more" look="quiet" onClick={onOpen}>
            {more} more
          </Button>
        )}
      </div>
    </section>
  );
}
