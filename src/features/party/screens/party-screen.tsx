import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { edit } from '../../../engine/action';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button, IconButton, Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Empty } from '../../../ui/empty';
import { go } from '../../../ui/navigation';
import { remembered } from '../../../ui/remembered';
import { isPlayer } from '../../../ui/role';
import { Row } from '../../../ui/row';
import { menuSheet, Screen } from '../../../ui/screen';
import { Slot } from '../../../ui/slot';
import { Stepper } from '../../../ui/stepper';
import { Follower } from '../../followers/records';
import { journeyOf } from '../../travel/rules/journey';
import { Mouth, Party, RATION_LIMIT } from '../records';
import { fallenIn, pickVictim } from '../rules/death';
import { daysText, eat, larderOf, larderText } from '../rules/food';
import { activeParty, membersOf } from '../rules/parties';
import { byPlayer } from '../rules/roster';
import { AddSheet, addSheet } from './add-sheet';
import { BankSheet, bankSheet } from './bank-sheet';
import { BodySheet } from './body';
import { CharacterCard } from './character-card';
import { FoodSheet, foodSheet } from './food-sheet';
import { MouthRows, MouthSheet } from './mouths';
import { PartiesSheet, partiesSheet } from './parties-sheet';
import { RollCall } from './roll-call';
import { ShortSheet, shortSheet } from './short-sheet';

const compact = remembered('party/compact', false);

/** More cards than this do not fit a phone. */
const FEW = 4;

/** On a player's device the villagers are the home screen. */
export default function PartyScreen(): VNode {
  const player = isPlayer.value;
  useEffect(() => {
    if (player) go('/', { replace: true });
  }, [player]);
  return player ? <div class="screen" /> : <WholeParty />;
}

function WholeParty(): VNode {
  const party = activeParty(records);
  const members = party ? membersOf(records, party.id) : [];
  const present = members.filter(({ buried }) => !buried);
  const players = byPlayer(present);
  const fallen = party ? fallenIn(records, party.id).length : 0;
  const many = present.length > FEW;
  const mouths = party ? records.where(Mouth, 'party', party.id) : [];
  const others = mouths.filter(({ id }) => records.where(Follower, 'mouth', id).length === 0);
  const empty = members.length + mouths.length === 0;
  return (
    <Screen
      title={party?.name ?? 'Party'}
      actions={
        <>
          {many && (
            <IconButton
              icon={compact.value ? 'gi:id-card' : 'gi:checklist'}
              label={compact.value ? 'Show cards' : 'Show everyone at once'}
              onClick={() => {
                compact.value = !compact.value;
              }}
            />
          )}
          {party && present.length > 1 && (
            <IconButton
              icon="gi:human-target"
              label="Pick a victim"
              onClick={() => act(pickVictim, party.id)}
            />
          )}
        </>
      }
      menu={
        <>
          <Row
            icon="plus"
            title="Add someone"
            onClick={() => {
              menuSheet.close();
              addSheet.open();
            }}
          />
          {party && <Slot name="party-menu" id={party.id} />}
          {party && <Row icon="gi:tombstone" title="Graveyard and villager bank" to="/party/graveyard" />}
          {!empty && <Row icon="gi:pitchfork" title="Muster" to="/muster" />}
          <Row
            icon="gi:meeple-group"
            title="Parties"
            onClick={() => {
              menuSheet.close();
              partiesSheet.open();
            }}
          />
        </>
      }
      dock={
        <>
          <Slot name="roll" />
          {party && !empty ? (
            <Rations party={party} />
          ) : (
            <>
              <Button onClick={() => addSheet.open()}>Type someone in</Button>
              <Button look="main" to="/muster">
                Muster
              </Button>
            </>
          )}
        </>
      }
    >
      {empty && (
        <Empty icon="gi:three-friends" title="No one has set out yet">
          Muster villagers or type someone in. Their moves, wounds, gear and food are all kept here.
        </Empty>
      )}
      {party && <Slot name="party" id={party.id} />}
      {players.map(([player, theirs]) => (
        <section key={player}>
          <div class="party-seat">
            {(player || players.length > 1) && <h2 class="party-player">{player || 'No player'}</h2>}
            <Slot name="player" id={player} />
          </div>
          {many && compact.value ? (
            <RollCall members={theirs} />
          ) : (
            <div class="grid party-cards">
              {theirs.map((member) => (
                <CharacterCard key={member.id} character={member} to={`/party/${member.id}`} />
              ))}
            </div>
          )}
        </section>
      ))}
      {party && <Slot name="party-below" id={party.id} />}
      {others.length > 0 && <MouthRows mouths={others} />}
      {fallen > 0 && (
        <div class="grid party-cards">
          <Row
            class="feature"
            icon="gi:tombstone"
            title="Graveyard"
            detail={`${fallen} fallen`}
            to="/party/graveyard"
          />
          <Row
            class="feature"
            icon="gi:village"
            title="Villager bank"
            detail="Roll a replacement"
            onClick={() => bankSheet.open()}
          />
        </div>
      )}
      <BodySheet />
      {party && bankSheet.value && <BankSheet party={party.id} />}
      <MouthSheet />
      {addSheet.value && <AddSheet />}
      {partiesSheet.value && <PartiesSheet />}
      {party && foodSheet.value && <FoodSheet party={party} />}
      {party && shortSheet.value && <ShortSheet party={party} />}
    </Screen>
  );
}

function Rations({ party }: { party: Party }): VNode {
  const larder = larderOf(records, party.id);
  const short = larder.days === 0;
  return (
    <div class="party-larder">
      <Tap class="party-food" onClick={() => foodSheet.open()}>
        <span class="party-words">
          <b class={classes(short && 'miss')}>{daysText(larder)}</b>
          <small>{larderText(larder)}</small>
        </span>
      </Tap>
      <Stepper
        label="Rations in stock"
        caption="in stock"
        value={party.rations}
        max={RATION_LIMIT}
        onChange={(rations) =>
          act(edit(Party, party.id, { rations }, `${counted(rations, 'ration')} in stock`))
        }
      />
      {journeyOf(records, party.id) ? (
        // The journey charges for food, so it is never charged twice.
        <Button to="/travel" hint="on the road">
          Eat
        </Button>
      ) : (
        <Button look="main" onClick={() => (short ? shortSheet.open() : act(eat, { party: party.id }))}>
          Eat
        </Button>
      )}
    </div>
  );
}
