import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOLSTER, CAROUSE, RECOVER, SUPPLY } from '../../../content/dungeon-world/moves/special';
import { counted, edit } from '../../../engine';
import { act, records } from '../../../store';
import {
  Button,
  Choice,
  EmptyState,
  isPlayer,
  MoveSheet,
  param,
  Row,
  Screen,
  Slot,
  Stepper,
  sheet,
  Toggle,
} from '../../../ui';
import { Character, PREPARATION_LIMIT } from '../../party/records';
import { activeCharacters } from '../../party/rules/parties';
import { pooledCoins } from '../../party/rules/paying';
import { bolster, STUDY } from '../rules/bolster';
import { carouse } from '../rules/carouse';
import { RecoverSheet, recoverSheet } from './recover-sheet';

const carouseSheet = sheet('carouse');
const bolsterSheet = sheet('bolster');
const chosen = param('who');

interface MoveProps {
  who: Character;
  members: readonly Character[];
}

function CarouseSheet({ who, members }: MoveProps): VNode {
  const [pooled, setPooled] = useState(false);
  return (
    <MoveSheet
      of={carouseSheet}
      move={CAROUSE}
      who={who.id}
      rollers={members.map(({ id }) => id)}
      onChoose={chosen.set}
      onRoll={(attempt) => act(carouse, { ...attempt, pooled }, carouseSheet.close)}
    >
      <div class="rows">
        <Toggle
          label="The party pools its coins"
          detail={`${who.name} has ${counted(who.coins, 'coin')}, and the party ${pooledCoins(records, who.party)}`}
          on={pooled}
          onChange={setPooled}
        />
      </div>
    </MoveSheet>
  );
}

function BolsterSheet({ who: { id, name, preparation = 0 }, members }: MoveProps): VNode {
  const buttons = (Object.keys(STUDY) as (keyof typeof STUDY)[]).map((time) => (
    <Button key={time} hint={`+${STUDY[time]}`} onClick={() => act(bolster, { id, time })}>
      {time}
    </Button>
  ));
  return (
    <MoveSheet of={bolsterSheet} move={BOLSTER} actions={buttons}>
      <Choice
        label="Who prepares"
        options={members.map((one) => [one.id, one.name] as const)}
        value={id}
        onChoose={chosen.set}
      />
      <Stepper
        label="Preparation"
        value={preparation}
        max={PREPARATION_LIMIT}
        onChange={(to) => act(edit(Character, id, { preparation: to }, `${name} has ${to} preparation`))}
      />
    </MoveSheet>
  );
}

export default function DowntimeScreen(): VNode {
  const members = activeCharacters(records);
  const who = members.find(({ id }) => id === chosen.value) ?? members[0];
  if (!who)
    return (
      <Screen title="Downtime" back="/party" button={{ text: 'Go to the party', to: '/party' }}>
        <EmptyState icon="gi:beer-stein" title="No one to rest">
          Between adventures, a party can Recover, Carouse, Bolster and shop.
        </EmptyState>
        {carouseSheet.value && <MoveSheet of={carouseSheet} move={CAROUSE} />}
      </Screen>
    );
  return (
    <Screen title="Downtime" back="/party" result={<Slot name="roll" />}>
      <div class="grid">
        {!isPlayer.value && (
          <Row
            class="feature"
            icon="gi:bed"
            title="Recover"
            detail={RECOVER.text}
            onClick={() => recoverSheet.open()}
          />
        )}
        <Row
          class="feature"
          icon="gi:beer-stein"
          title="Carouse"
          detail={CAROUSE.text}
          onClick={() => carouseSheet.open()}
        />
        <Row
          class="feature"
          icon="gi:open-book"
          title="Bolster"
          detail={BOLSTER.text}
          onClick={() => bolsterSheet.open()}
        />
        <Row class="feature" icon="gi:two-coins" title="Supply" detail={SUPPLY.text} to="/shop" />
      </div>
      {recoverSheet.value && !isPlayer.value && <RecoverSheet party={who.party} />}
      {carouseSheet.value && <CarouseSheet who={who} members={members} />}
      {bolsterSheet.value && <BolsterSheet who={who} members={members} />}
    </Screen>
  );
}
