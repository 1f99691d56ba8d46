import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Ability } from '../../../engine';
import { bonusText, signed } from '../../../engine';
import { act, records } from '../../../store';
import type { MoveSheetProps } from '../../../ui';
import { Choice, MoveSheetContext, MoveText, RollButtons, Sheet, Slot, Stepper } from '../../../ui';
import { hasMove } from '../../compendium/rules/character-moves';
import { findCreature } from '../../party/rules/creatures';
import { encumbrance } from '../../party/rules/inventory';
import { sumBonuses } from '../rules/modifiers';
import { bonusesFor, makeMove, rollerOf } from '../rules/roll';
import { typedAddition } from '../rules/typed-addition';
import PlayerBoons from './boons';
import ClaimButton from './claim-button';
import { latestRoll } from './latest-roll';
import { Result } from './result';
import { Reminders, RollModifiers, type Ticks } from './roll-modifiers';

function RollSheet(props: MoveSheetProps): VNode {
  const { of, move, rollers = [], onChoose, leader, modifiers = [], onRoll, afterResult, children } = props;
  const abilities = move.roll ?? [];
  const [ability, setAbility] = useState<Ability | undefined>(abilities[0]);
  const [extra, setExtra] = useState(0);
  const [ticks, setTicks] = useState<Ticks>({ confirmed: [], off: [] });
  const roller = findCreature(records, props.who);
  const adds = typedAddition(records, { id: roller?.id, move });
  const typed = { name: adds ?? (roller ? 'extra' : 'modifier'), by: extra };
  const attempt = { id: roller?.id, move, ability, modifiers: [...modifiers, typed], ...ticks };
  const total = sumBonuses(bonusesFor(records, attempt));
  const load = roller && !move.unmodified ? encumbrance(records, roller) : undefined;
  const last = latestRoll();
  const result =
    !onRoll &&
    last?.move === move.id &&
    last.subject === move.subject &&
    rollerOf(last) === (roller?.id ?? '')
      ? last
      : undefined;
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    top.current?.parentElement?.scrollTo(0, 0);
  }, [result?.entry]);
  const dock = onRoll ? (
    <RollButtons onRoll={() => onRoll(attempt)}>Roll</RollButtons>
  ) : (
    <RollButtons onRoll={() => act(makeMove, { ...attempt, leader })} hint={roller?.name}>
      Roll {total ? signed(total) : '2d6'}
    </RollButtons>
  );
  return (
    <Sheet of={of} title={move.name} dock={dock} wide>
      {result && (
        <div ref={top} class="cluster moves-rolled">
          <Result roll={result} moves={[move]} leader={leader} />
          {afterResult?.(result.band)}
          <Slot name="move-result" id={`${move.id}@${result.band}`} />
        </div>
      )}
      <div class="panes">
        <MoveText move={move} />
        <div class="stack">
          {modifiers.map(({ name, by = 0, when }) => !when && <p key={name}>{`${name}: ${signed(by)}`}</p>)}
          {abilities.length > 1 && (
            <Choice
              label="Ability"
              value={ability}
              onChoose={setAbility}
              options={abilities.map((one) => [one, one.toUpperCase()] as const)}
            />
          )}
          {onChoose && rollers.length > 1 && (
            <Choice
              label="Who rolls"
              value={roller?.id}
              onChoose={onChoose}
              options={rollers
                .flatMap((id) => findCreature(records, id) ?? [])
                .map(
                  ({ id, name, modifier }) =>
                    [id, `${name} ${ability ? bonusText(modifier(ability)) : ''}`] as const,
                )}
            />
          )}
          {children}
          {load?.overloaded && <p class="field-error">{load.text}</p>}
          <Reminders id={roller?.id} move={move.id} />
          <RollModifiers move={move} attempt={attempt} onChange={setTicks} />
          {roller && <Slot name="move-roll" id={`${move.id}@${roller.id}`} />}
          <div class="cluster">
            <Stepper
              label={adds ?? (roller ? 'Extra bonus' : 'Modifier')}
              value={extra}
              min={-20}
              max={20}
              onChange={setExtra}
            />
            {roller?.type === 'character' && <PlayerBoons id={roller.player} />}
          </div>
        </div>
      </div>
    </Sheet>
  );
}

export function MoveSheetView(props: MoveSheetProps): VNode {
  const { of, move, who, actions, children } = props;
  if (move.roll && !actions) return <RollSheet {...props} />;
  return (
    <Sheet of={of} title={move.name} dock={actions}>
      <MoveText move={move} />
      <Reminders id={who} move={move.id} />
      {who && hasMove(records, who, move.id) && <ClaimButton id={`${move.id}@${who}`} />}
      {children}
    </Sheet>
  );
}

/** Draws the `MoveSheet` of another feature's screen. */
export default function MoveSheetPanel(): VNode | null {
  const props = useContext(MoveSheetContext);
  return props ? <MoveSheetView key={props.move.id} {...props} /> : null;
}
