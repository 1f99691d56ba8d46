import type { VNode } from 'preact';
import { TREASURE } from '../../../content/perilous-wilds/treasure/tables';
import { cite } from '../../../engine/books';
import { type ResultPath, resultAt } from '../../../engine/tables/result';
import type { DetailChange, Revision } from '../../../engine/tables/roller';
import { act, records } from '../../../store/client';
import { builtInTables as shelf } from '../../../tools/tables/registry';
import { Button, IconButton } from '../../../ui/button';
import { sheet } from '../../../ui/navigation';
import { PromptCard } from '../../../ui/prompt-card';
import { ResultTree } from '../../../ui/result-tree';
import { Row } from '../../../ui/row';
import { Sheet } from '../../../ui/sheet';
import { weightCarried } from '../../party/rules/pack';
import { activeParty, livingIn } from '../../party/rules/parties';
import type { Hoard } from '../records';
import { reviseHoard } from '../rules/finding';
import { giveLoot } from '../rules/giving';
import { findsIn, linesOf } from '../rules/loot';
import './treasure.css';

const opened = sheet('find');
const editor = sheet('line');

export function HoardCard({ hoard }: { hoard: Hoard }): VNode {
  const { id, title, dice, split, takenBy } = hoard;
  const party = activeParty(records);
  const living = party ? livingIn(records, party.id) : [];
  const revise = (path: ResultPath, revision: Revision | DetailChange): void =>
    act(reviseHoard, { id, path, revision, shelf });
  const open = opened.value?.split('-').map(Number) ?? [];
  const top = linesOf(hoard)[open[0] ?? -1];
  const line = top && resultAt(top, open.slice(1));
  return (
    <section class="stack" aria-label="Treasure">
      <header class="heading">
        <h2>{title}</h2>
        <small class="muted">
          {[dice, split > 1 && `split ${split} ways`, cite(TREASURE)].filter(Boolean).join(' · ')}
        </small>
      </header>
      <div class="rows treasure-finds">
        {findsIn(hoard).map(({ path, line, text, coins, gear }) => {
          const weight = weightCarried(gear, coins);
          return (
            <Row
              key={path.join()}
              icon={gear.length > 0 ? 'gi:cut-diamond' : coins ? 'gi:two-coins' : 'gi:open-treasure-chest'}
              title={text}
              detail={[line.total && `Rolled ${line.total}`, weight && `${weight} weight`]
                .filter(Boolean)
                .join(' · ')}
              onClick={takenBy ? undefined : () => opened.open(path.join('-'))}
            >
              {!takenBy && (
                <IconButton
                  icon="again"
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
      ) : living.length === 0 ? (
        <Button to="/party" look="quiet">
          Gather a party to carry it
        </Button>
      ) : (
        <fieldset class="choice">
          <legend>Give it to</legend>
          <Button hint="shared out" onClick={() => act(giveLoot, { id })}>
            The party
          </Button>
          {living.map((member) => (
            <Button key={member.id} onClick={() => act(giveLoot, { id, to: member.id })}>
              {member.name}
            </Button>
          ))}
        </fieldset>
      )}
      {line && (
        <Sheet of={opened} title={title}>
          <PromptCard line={line} shelf={shelf} />
          <ResultTree
            editor={editor}
            id={`${id}/${opened.value}`}
            line={line}
            shelf={shelf}
            onRevise={(path, revision) => revise([...open, ...path], revision)}
          />
        </Sheet>
      )}
    </section>
  );
}
