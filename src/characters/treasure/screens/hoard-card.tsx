import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { MAGIC_ITEMS } from '../../../content/dungeon-world/equipment/magic-items';
import { TREASURE } from '../../../content/perilous-wilds/treasure/tables';
import { type DetailChange, joinParts, type ResultPath, type Revision, resultAt } from '../../../engine';
import { act, records } from '../../../store';
import { builtInTables as tables } from '../../../tools';
import { Button, ChoiceGroup, IconButton, PromptCard, ResultTree, Row, Sheet, sheet } from '../../../ui';
import { alliesIn } from '../../party/rules/creatures';
import { weightCarried } from '../../party/rules/inventory';
import { activeParty } from '../../party/rules/parties';
import type { Hoard } from '../records';
import { reviseHoard } from '../rules/finding';
import { giveLoot } from '../rules/giving';
import { findsIn, resultsOf } from '../rules/loot';
import './treasure.css';

const findSheet = sheet('find');
const editor = sheet('line');

export function HoardCard({ hoard }: { hoard: Hoard }): VNode {
  const { id, title, dice, split, takenBy } = hoard;
  const takers = alliesIn(records, activeParty(records)?.id ?? '');
  const revise = (path: ResultPath, revision: Revision | DetailChange): void =>
    act(reviseHoard, { id, path, revision, tables });
  const open = findSheet.value?.split('-').map(Number) ?? [];
  const top = resultsOf(hoard)[open[0] ?? -1];
  const result = top && resultAt(top, open.slice(1));
  const magical = findsIn(hoard).some(
    ({ path, gear }) =>
      path.join('-') === findSheet.value && gear.some(({ tags }) => tags.includes('magical')),
  );
  return (
    <section class="stack" aria-label="Treasure">
      <header class="heading">
        <h2>{title}</h2>
        <small class="muted">{joinParts(dice, split > 1 && `split ${split} ways`, cite(TREASURE))}</small>
      </header>
      <div class="rows treasure-finds">
        {findsIn(hoard).map(({ path, result, text, coins, gear }) => {
          const weight = weightCarried(gear, coins);
          return (
            <Row
              key={path.join()}
              icon={gear.length > 0 ? 'gi:cut-diamond' : coins ? 'gi:two-coins' : 'gi:open-treasure-chest'}
              title={text}
              detail={joinParts(result.total && `Rolled ${result.total}`, weight && `${weight} weight`)}
              onClick={takenBy ? undefined : () => findSheet.open(path.join('-'))}
            >
              {!takenBy && (
                <IconButton
                  icon="again"
                  caption="Again"
                  label={`Roll again: ${text}`}
                  onClick={() => revise(path, { how: 'roll' })}
                />
              )}
            </Row>
          );
        })}
      </div>
      {takenBy ? (
        <Button to="/party" look="quiet">
          Taken by {takenBy}
        </Button>
      ) : takers.length === 0 ? (
        <Button to="/party" look="quiet">
          Gather a party to carry it
        </Button>
      ) : (
        <ChoiceGroup label="Give it to">
          {takers.some(({ type }) => type === 'character') && (
            <Button hint="shared out" onClick={() => act(giveLoot, { id })}>
              The party
            </Button>
          )}
          {takers.map((member) => (
            <Button key={member.id} onClick={() => act(giveLoot, { id, to: member.id })}>
              {member.name}
            </Button>
          ))}
        </ChoiceGroup>
      )}
      {result && (
        <Sheet of={findSheet} title={title}>
          <PromptCard result={result} tables={tables} />
          {magical && (
            <select
              aria-label="Magic item"
              value=""
              onChange={(event) => revise(open, { how: 'type', text: event.currentTarget.value })}
            >
              <option value="" disabled>
                Make it one of the book’s magic items
              </option>
              {MAGIC_ITEMS.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
          <ResultTree
            editor={editor}
            id={`${id}/${findSheet.value}`}
            result={result}
            tables={tables}
            onRevise={(path, revision) => revise([...open, ...path], revision)}
          />
        </Sheet>
      )}
    </section>
  );
}
