import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { act, localSignal, records } from '../../../store';
import { Button, EmptyState, go, IconButton, isPlayer, Row, Screen, Slot, sheet } from '../../../ui';
import { creaturesIn, storesIn } from '../rules/creatures';
import { isDead, pickVictim } from '../rules/death';
import { activeParty, charactersIn } from '../rules/parties';
import { AddSheet, addSheet } from './add-sheet';
import { BodySheet } from './body';
import { DependantRows, DependantSheet } from './dependants';
import { FoodBar, RationStepper } from './food-bar';
import { FoodSheet, foodSheet } from './food-sheet';
import { FoodShortageSheet, foodShortageSheet } from './food-shortage-sheet';
import { PartiesSheet, partiesSheet } from './parties-sheet';
import { PartyMenu } from './party-menu';
import { PlayerGroups } from './player-groups';

const compact = localSignal('party/compact', false);

/** More cards than this do not fit a phone. */
const CARDS_PER_PHONE = 4;

/** On a player's device the villagers are the home screen. */
export default function PartyScreen(): VNode {
  const player = isPlayer.value;
  useEffect(() => {
    if (player) go('/', { replace: true });
  }, [player]);
  return player ? <div class="screen" /> : <WholeParty />;
}

function Actions({ party, present }: { party: string; present: number }): VNode {
  const isCompact = compact.value;
  return (
    <>
      {present > CARDS_PER_PHONE && (
        <IconButton
          icon={isCompact ? 'gi:id-card' : 'gi:checklist'}
          caption={isCompact ? 'Cards' : 'Everyone'}
          label={isCompact ? 'Show cards' : 'Show everyone at once'}
          onClick={() => {
            compact.value = !compact.value;
          }}
        />
      )}
      {present > 1 && (
        <IconButton
          icon="gi:human-target"
          caption="Victim"
          label="Pick a victim"
          onClick={() => act(pickVictim, party)}
        />
      )}
    </>
  );
}

function WholeParty(): VNode {
  const party = activeParty(records);
  const members = party ? charactersIn(records, party.id) : [];
  const present = members.filter(({ buried }) => !buried);
  const fallen = members.filter(isDead).length;
  const many = present.length > CARDS_PER_PHONE;
  const creatures = party ? creaturesIn(records, party.id) : [];
  const dependants = [
    ...creatures.filter(({ type }) => type === 'dependant'),
    ...(party ? storesIn(records, party.id) : []),
  ];
  const empty = members.length + creatures.length === 0;
  return (
    <Screen
      title={party?.name ?? 'Party'}
      actions={party && <Actions party={party.id} present={present.length} />}
      menu={<PartyMenu party={party} />}
      result={<Slot name="roll" />}
      dock={
        party && !empty ? (
          <FoodBar party={party} />
        ) : (
          <>
            <Button onClick={() => addSheet.open()}>Type someone in</Button>
            <Button look="main" to="/muster">
              Muster
            </Button>
          </>
        )
      }
    >
      {empty && (
        <EmptyState icon="gi:three-friends" title="No one has set out yet">
          Muster villagers or type someone in. Their moves, wounds, gear and food are all kept here.
        </EmptyState>
      )}
      {empty && <Button to="/new-character">New level 1 character</Button>}
      {party && <Slot name="party" id={party.id} />}
      <PlayerGroups members={present} compact={many && compact.value} />
      {party && <Slot name="party-below" id={party.id} />}
      {dependants.length > 0 && <DependantRows dependants={dependants} />}
      {party && !empty && (
        <div class="grid party-cards">
          <RationStepper party={party} />
        </div>
      )}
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
            onClick={() => sheet('bank').open()}
          />
        </div>
      )}
      <BodySheet />
      <DependantSheet />
      {addSheet.value && <AddSheet />}
      {partiesSheet.value && <PartiesSheet />}
      {party && foodSheet.value && <FoodSheet party={party} />}
      {party && foodShortageSheet.value && <FoodShortageSheet party={party} />}
    </Screen>
  );
}
