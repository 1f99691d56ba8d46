import type { VNode } from 'preact';
import { BOOKS } from '../../../content/books';
import { STARTER_MONSTERS } from '../../../content/funnel-world/starters/monsters';
import { WILDS_MONSTERS } from '../../../content/perilous-wilds/bestiary/samples';
import { joinParts, type MonsterStats } from '../../../engine';
import { act, records } from '../../../store';
import { Button, go, Row, Screen, Sheet, StatBlock, sheet } from '../../../ui';
import { addFollowerFromMonster } from '../../followers/rules/roster';
import { Monster } from '../records';
import { statsFrom } from '../rules/maker';
import { FightButton, FightCountForm, TreasureButton } from './buttons';

interface Entry {
  id: string;
  from: string;
  monster: MonsterStats;
  choices?: Monster;
}

const monsterSheet = sheet('monster');
const bookEntries = (from: string, monsters: readonly MonsterStats[]): Entry[] =>
  monsters.map((monster) => ({ id: monster.name, from, monster }));
const SAMPLES = [...bookEntries(BOOKS.wilds, WILDS_MONSTERS), ...bookEntries(BOOKS.funnel, STARTER_MONSTERS)];

export default function BestiaryScreen(): VNode {
  const own = records
    .all(Monster)
    .map((choices): Entry => ({ id: choices.id, from: BOOKS.gm, monster: statsFrom(choices), choices }));
  const entries = [...own.reverse(), ...SAMPLES];
  const entry = entries.find(({ id }) => id === monsterSheet.value);
  return (
    <Screen title="Bestiary" back="/fates" button={{ text: 'Make a monster', to: '/monsters/new' }}>
      {[...new Set(entries.map(({ from }) => from))].map((from) => (
        <section key={from} class="stack">
          <h2 class="heading">{from}</h2>
          <div class="grid">
            {entries
              .filter((one) => one.from === from)
              .map(({ id, monster: { name, tags, hp, armor, damage } }) => (
                <div key={id} class="rows">
                  <Row
                    title={name}
                    detail={joinParts(`${hp} HP`, `${armor} armor`, damage, tags.join(', '))}
                    onClick={() => monsterSheet.open(id)}
                  />
                </div>
              ))}
          </div>
        </section>
      ))}
      {entry && (
        <Sheet of={monsterSheet} title={entry.from} dock={<FightButton monster={entry.monster} real />}>
          <StatBlock monster={entry.monster} />
          <div class="cluster">
            {entry.choices && <Button to={`/monsters/new?id=${entry.id}`}>Change it</Button>}
            <TreasureButton {...entry} />
            <Button
              onClick={() => act(addFollowerFromMonster, entry.monster, ({ id }) => go(`/followers/${id}`))}
            >
              Make it a follower
            </Button>
          </div>
          <FightCountForm monster={entry.monster} />
        </Sheet>
      )}
    </Screen>
  );
}
