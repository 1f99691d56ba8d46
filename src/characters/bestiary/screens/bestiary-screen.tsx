import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOOKS } from '../../../content/books';
import { MONSTER_SETTINGS } from '../../../content/dungeon-world/monsters/settings';
import { counted, hasFigures, joinParts, searchKey } from '../../../engine';
import { records } from '../../../store';
import { EmptyState, IconButton, Input, param, Row, Screen, sheet } from '../../../ui';
import { type BestiaryEntry, bestiaryIn } from '../rules/entries';
import { startFight } from './buttons';

const unfolded = param('settings');

function MonsterRows({ entries }: { entries: BestiaryEntry[] }): VNode {
  return (
    <div class="grid">
      {entries.map(({ id, monster }) => (
        <div key={id} class="rows">
          <Row
            title={monster.name}
            detail={joinParts(
              hasFigures(monster) ? `${monster.hp} HP · ${monster.armor} armor` : 'No figures',
              monster.damage,
              monster.tags.join(', '),
            )}
            onClick={() => sheet('monster').open(id)}
          >
            {hasFigures(monster) && (
              <IconButton
                icon="gi:crossed-swords"
                caption="Fight"
                label={`Fight ${monster.name}`}
                onClick={() => startFight(monster)}
              />
            )}
          </Row>
        </div>
      ))}
    </div>
  );
}

/** Dungeon World's settings, each folded until it is tapped. */
function Settings({ entries }: { entries: BestiaryEntry[] }): VNode[] {
  const names = unfolded.value?.split(',') ?? [];
  return MONSTER_SETTINGS.map(({ name, monsters }) => {
    const open = names.includes(name);
    const next = open ? names.filter((other) => other !== name) : [...names, name];
    return (
      <div key={name} class="stack">
        <div class="rows">
          <Row
            icon={open ? 'down' : 'next'}
            title={name}
            detail={counted(monsters.length, 'monster')}
            pressed={open}
            onClick={() => unfolded.set(next.join() || undefined)}
          />
        </div>
        {open && <MonsterRows entries={entries.filter(({ monster }) => monsters.includes(monster))} />}
      </div>
    );
  });
}

export default function BestiaryScreen(): VNode {
  const [filter, setFilter] = useState('');
  const words = searchKey(filter).split(' ').filter(Boolean);
  const entries = bestiaryIn(records).filter(({ monster: { name, tags } }) =>
    words.every((word) => searchKey(joinParts(name, ...tags)).includes(word)),
  );
  return (
    <Screen title="Bestiary" back="/fates" button={{ text: 'Make a monster', to: '/monsters/new' }}>
      <Input
        label="Filter"
        hideLabel
        placeholder="Filter by name or tag"
        literal
        value={filter}
        onInput={setFilter}
      />
      {[...new Set(entries.map(({ book }) => book))].map((book) => {
        const List = book === 'dw' && words.length === 0 ? Settings : MonsterRows;
        return (
          <section key={book} class="stack">
            <h2 class="heading">{BOOKS[book]}</h2>
            <List entries={entries.filter((entry) => entry.book === book)} />
          </section>
        );
      })}
      {entries.length === 0 && (
        <EmptyState icon="gi:wolf-head" title="No such monster">
          Try another name or tag, or make it yourself.
        </EmptyState>
      )}
    </Screen>
  );
}
