import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  CATALOGUE,
  entriesMatching,
  findGearEntry,
} from '../../../content/dungeon-world/equipment/catalogue';
import { GEAR_GROUPS, type GearGroup } from '../../../content/dungeon-world/equipment/entry';
import { joinParts } from '../../../engine';
import { records } from '../../../store';
import { Button, Choice, Input, isPlayer, param, Row, Screen, Slot, shopMarket } from '../../../ui';
import type { Character } from '../../party/records';
import { encumbrance } from '../../party/rules/inventory';
import { activeCharacters } from '../../party/rules/parties';
import { coinsText } from '../rules/listing';
import { isSold } from '../rules/market';
import { EntryRow } from './entry-row';
import { EntrySheet, entrySheet } from './entry-sheet';
import './shop.css';

/** So that the groups fit in three lines on a phone. */
const SHORT_NAMES: Partial<Record<GearGroup, string>> = {
  'Land and buildings': 'Land',
  'Gifts and finery': 'Gifts',
  'Magic items': 'Magic',
};

const chosenBuyer = param('buyer');
const chosenGroup = param('group');

function Purse({ buyer }: { buyer: Character }): VNode {
  const { weight, load, text } = encumbrance(records, buyer);
  return (
    <Button
      look={text ? 'danger' : undefined}
      hint={joinParts(`Weight ${weight} of Load ${load}`, text)}
      to={`/party/${buyer.id}?part=gear`}
    >
      {buyer.name}: {coinsText(buyer.coins)}
    </Button>
  );
}

export default function ShopScreen(): VNode {
  const [sought, setSought] = useState('');
  const members = activeCharacters(records);
  const buyer = members.find(({ id }) => id === chosenBuyer.value) ?? members[0];
  const market = shopMarket.value;
  const offered = CATALOGUE.filter((entry) => isSold(entry) || !isPlayer.value);
  const groups = GEAR_GROUPS.filter((name) => offered.some((entry) => entry.group === name));
  const group = groups.find((name) => name === chosenGroup.value) ?? 'Dungeon gear';
  const searching = sought.trim() !== '';
  const shown = searching
    ? entriesMatching(sought, offered)
    : offered.filter((entry) => entry.group === group);
  const open = findGearEntry(entrySheet.value ?? '');
  return (
    <Screen
      title="Shop"
      back="/"
      dock={buyer ? <Purse buyer={buyer} /> : <Button to="/party">Gather a party to buy</Button>}
    >
      <div class="panes shop">
        <div class="stack">
          {members.length > 1 && (
            <Choice
              label="Who buys"
              hideLabel
              options={members.map(({ id, name }) => [id, name] as const)}
              value={buyer?.id}
              onChoose={chosenBuyer.set}
            />
          )}
          <Slot name="shop-market" />
          <Input
            label="Find in the shop"
            hideLabel
            placeholder="Find in the shop"
            value={sought}
            onInput={setSought}
          />
          <Choice
            label="Sort of goods"
            hideLabel
            options={groups.map((name) => [name, SHORT_NAMES[name] ?? name] as const)}
            value={searching ? undefined : group}
            onChoose={(name) => {
              setSought('');
              chosenGroup.set(name);
            }}
          />
        </div>
        <div class="rows shop-goods">
          {shown.map((entry) => (
            <EntryRow key={entry.name} entry={entry} buyer={buyer} market={market} />
          ))}
          {shown.length === 0 && (
            <Row title="Nothing by that name" detail="Anything can be added on a character’s sheet." />
          )}
        </div>
      </div>
      {open && offered.includes(open) && (
        <EntrySheet key={open.name} entry={open} buyer={buyer} market={market} />
      )}
    </Screen>
  );
}
