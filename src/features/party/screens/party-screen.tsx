import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button, IconButton, Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Empty } from '../../../ui/empty';
import { Icon } from '../../../ui/icon';
import { Screen } from '../../../ui/screen';
import { Slot } from '../../../ui/slot';
import { Stepper } from '../../../ui/stepper';
import { Mouth, Party, RATION_LIMIT } from '../records';
import { daysText, eat, larderOf, larderText } from '../rules/food';
import { activeParty, membersOf } from '../rules/parties';
import { byPlayer } from '../rules/roster';
import { AddSheet, addSheet } from './add-sheet';
import { CharacterCard } from './character-card';
import { FoodSheet, foodSheet } from './food-sheet';
import { MouthRows, MouthSheet } from './mouths';
import { PartiesSheet, partiesSheet } from './parties-sheet';
import { ShortSheet, shortSheet } from './short-sheet';

export default function PartyScreen(): VNode {
  const party = activeParty(records);
  const players = byPlayer(party ? membersOf(records, party.id) : []);
  const mouths = party ? records.where(Mouth, 'party', party.id) : [];
  const empty = players.length + mouths.length === 0;
  return (
    <Screen
      title={party?.name ?? 'Party'}
      actions={
        <>
          <IconButton icon="plus" label="Add someone" onClick={() => addSheet.open()} />
          <IconButton icon="gi:meeple-group" label="Parties" onClick={() => partiesSheet.open()} />
        </>
      }
      menu={party && <Slot name="party-menu" id={party.id} />}
      dock={
        <>
          <Slot name="roll" />
          {party && !empty ? (
            <Rations party={party} />
          ) : (
            <Button onClick={() => addSheet.open()}>Type someone in</Button>
          )}
          <Button look={empty ? 'main' : undefined} to="/muster">
            Muster
          </Button>
        </>
      }
    >
      {empty && (
        <Empty icon="gi:three-friends" title="No one has set out yet">
          Muster villagers or type someone in. Their moves, wounds, gear and food are all kept here.
        </Empty>
      )}
      {party && <Slot name="party" id={party.id} />}
      {players.map(([player, members]) => (
        <section key={player}>
          {(player || players.length > 1) && <h2 class="party-player">{player || 'No player'}</h2>}
          <div class="grid party-cards">
            {members.map((member) => (
              <CharacterCard key={member.id} character={member} to={`/party/${member.id}`} />
            ))}
          </div>
        </section>
      ))}
      {mouths.length > 0 && <MouthRows mouths={mouths} />}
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
    <>
      <div class="party-larder">
        <Tap class="party-food" onClick={() => foodSheet.open()}>
          <Icon name="gi:meat" />
          <span class="party-words">
            <b class={classes(short && 'miss')}>{daysText(larder)}</b>
            <small>{larderText(larder)}</small>
          </span>
        </Tap>
        <Button look="main" onClick={() => (short ? shortSheet.open() : act(eat, { party: party.id }))}>
          Eat
        </Button>
      </div>
      <Stepper
        label="Rations in stock"
        caption="in stock"
        value={party.rations}
        max={RATION_LIMIT}
        onChange={(rations) =>
          act(edit(Party, party.id, { rations }, `${counted(rations, 'ration')} in stock`))
        }
      />
    </>
  );
}
