import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOOKS } from '../../../content/books';
import { hasFigures, joinParts, searchKey } from '../../../engine';
import { act, records } from '../../../store';
import { Input, Row } from '../../../ui';
import { type BestiaryEntry, bestiaryIn } from '../../bestiary/rules/entries';
import { addToEncounter } from '../rules/encounters';

const MATCHES_SHOWN = 8;

/** Names that start with the query come first. */
function matching(query: string): BestiaryEntry[] {
  const position = ({ monster }: BestiaryEntry): number => searchKey(monster.name).indexOf(query);
  return bestiaryIn(records)
    .filter((entry) => hasFigures(entry.monster) && position(entry) >= 0)
    .sort((a, b) => position(a) - position(b))
    .slice(0, MATCHES_SHOWN);
}

export function CreatureSearch({ encounter }: { encounter: string }): VNode {
  const [typed, setTyped] = useState('');
  const query = searchKey(typed).trim();
  const matches = query ? matching(query) : [];
  const add = ({ monster, choices }: BestiaryEntry): void => {
    if (hasFigures(monster))
      act(addToEncounter, { id: encounter, monster, source: choices?.id }, () => setTyped(''));
  };
  return (
    <>
      <Input
        label="Add a creature"
        placeholder="From any book, or your own"
        value={typed}
        onInput={setTyped}
        onEnter={() => matches[0] && add(matches[0])}
      />
      {matches.length > 0 && (
        <div class="rows">
          {matches.map((entry) => (
            <Row
              key={`${entry.book}/${entry.id}`}
              icon="plus"
              title={entry.monster.name}
              detail={joinParts(`${entry.monster.hp} HP`, entry.monster.damage, BOOKS[entry.book])}
              onClick={() => add(entry)}
            />
          ))}
        </div>
      )}
      {query && matches.length === 0 && (
        <div class="rows">
          <Row icon="gi:wolf-head" title="No such monster" detail="Make one" to="/monsters/new" />
        </div>
      )}
    </>
  );
}
