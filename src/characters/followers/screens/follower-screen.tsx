import type { VNode } from 'preact';
import { COSTS } from '../../../content/perilous-wilds/followers/costs';
import {
  CALL_FOR_ASSISTANCE,
  DO_THEIR_THING,
  ORDER_FOLLOWER,
  WATCH_THEM_GO,
} from '../../../content/perilous-wilds/followers/moves';
import { TAGS } from '../../../content/perilous-wilds/followers/tags';
import { edit, signed } from '../../../engine';
import { act, records } from '../../../store';
import type { ScreenProps } from '../../../ui';
import {
  Button,
  go,
  Mentions,
  MissingRecord,
  Row,
  Screen,
  Slot,
  StatBlock,
  Stepper,
  sheet,
} from '../../../ui';
import { movesIn } from '../../moves/rules/campaign-moves';
import { rollDamage } from '../../moves/rules/damage';
import { Follower } from '../../party/records';
import { hasTag, isTag } from '../../party/rules/follower-stats';
import { changeHp } from '../../party/rules/health';
import { damageOf } from '../rules/followers';
import { payUp } from '../rules/moves';
import { asMonster, changeFollower, dismissFollower, turnFollowerIntoFoe } from '../rules/roster';
import { BuilderSheet, builderSheet } from './builder-sheet';
import { followerStatus } from './cards';
import { FollowerMove } from './move-sheet';
import { HitSheet, hitSheet, TendSheet, tendSheet } from './wound-sheets';

const moveSheet = sheet('does');

export default function FollowerScreen({ params }: ScreenProps): VNode {
  const follower = records.find(Follower, params.id);
  if (!follower) return <MissingRecord what="follower" back="/followers" />;
  const { id, name, hp, maxHp, quality, loyalty, cost, paid, tags } = follower;
  const allMoves = movesIn(records);
  const granted = Object.entries(TAGS).flatMap(([tag, { moves = [] }]) =>
    hasTag(follower, tag) ? moves : [],
  );
  const open = allMoves.find((move) => move.id === moveSheet.value);
  const status = followerStatus(follower);
  const leave = (): void => act(dismissFollower, id, () => go('/followers'));
  const turnOnParty = (): void => act(turnFollowerIntoFoe, id, () => go('/fight', { replace: true }));
  return (
    <Screen
      title={name}
      back="/followers"
      menu={
        <>
          <Row
            icon="gi:crossed-swords"
            title="Turn into a monster"
            detail="They join the fight as a foe"
            onClick={turnOnParty}
          />
          <Row icon="remove" title="Dismiss" detail="They take what they carry" onClick={leave} />
        </>
      }
      dock={
        <>
          <Button hint={`Quality ${signed(quality)}`} onClick={() => moveSheet.open(DO_THEIR_THING.id)}>
            Do Their Thing
          </Button>
          <Button
            look="main"
            hint={`Loyalty ${signed(loyalty)}`}
            onClick={() => moveSheet.open(ORDER_FOLLOWER.id)}
          >
            Order
          </Button>
        </>
      }
    >
      {status && <p class="field-error">{status}</p>}
      {loyalty === -3 && (
        <section class="card stack">
          <h2>{WATCH_THEM_GO.name}</h2>
          <p>{WATCH_THEM_GO.text}</p>
          <div class="cluster">
            <Button onClick={leave}>They desert</Button>
            <Button look="danger" onClick={turnOnParty}>
              They attack
            </Button>
          </div>
        </section>
      )}
      <div class="panes">
        <div class="stack">
          <StatBlock monster={asMonster(follower)} />
          <div class="cluster">
            <Stepper
              label="HP"
              caption={`of ${maxHp} HP`}
              value={hp}
              max={maxHp}
              onChange={(to) => act(changeHp, { id, by: to - hp })}
            />
            <Stepper
              label="Loyalty"
              value={loyalty}
              min={-3}
              max={3}
              onChange={(loyalty) => act(changeFollower, { id, loyalty })}
            />
          </div>
          <div class="rows">
            <Row
              title={`Cost: ${cost || 'not yet known'}`}
              detail={
                paid ? 'Paid, until the next camp' : `${COSTS.get(cost) ?? ''} Paying gives +1 Loyalty.`
              }
            >
              <Button disabled={paid} onClick={() => act(payUp, id)}>
                Pay Up
              </Button>
            </Row>
            {paid && (
              <Row title="Camped since?" detail="A journey’s camps count by themselves">
                <Button
                  onClick={() =>
                    act(edit(Follower, id, { paid: false }, `${name} made camp, and can be paid again`))
                  }
                >
                  Made camp
                </Button>
              </Row>
            )}
          </div>
          <div class="cluster">
            {follower.damage && (
              <Button onClick={() => act(rollDamage, { id })}>Damage {damageOf(follower)}</Button>
            )}
            <Button onClick={() => hitSheet.open()}>Take damage</Button>
            {hasTag(follower, 'Healer') && <Button onClick={() => tendSheet.open()}>Tend wounds</Button>}
            {[CALL_FOR_ASSISTANCE, ...allMoves.filter((move) => granted.includes(move.id))].map((move) => (
              <Button key={move.id} onClick={() => moveSheet.open(move.id)}>
                {move.name}
              </Button>
            ))}
            <Button onClick={() => builderSheet.open()}>
              {tags.length > 0 ? 'Change them' : 'Choose tags'}
            </Button>
          </div>
        </div>
        <div class="stack">
          <div class="rows">
            {tags.map((tag) => (
              <Row
                key={tag}
                title={tag}
                detail={Object.entries(TAGS).find(([one]) => isTag(tag, one))?.[1].text}
              />
            ))}
          </div>
          <Slot name="follower" id={id} />
          <Mentions of={`/followers/${id}`} folded />
        </div>
      </div>
      {open && <FollowerMove of={moveSheet} follower={follower} move={open} />}
      {hitSheet.value && <HitSheet follower={follower} />}
      {tendSheet.value && <TendSheet follower={follower} />}
      {builderSheet.value && <BuilderSheet follower={follower} />}
    </Screen>
  );
}
