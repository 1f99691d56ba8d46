import type { VNode } from 'preact';
import { cite } from '../../content/books';
import { DUNGEON_MOVES, GM_MOVES } from '../../content/dungeon-world/advice/gm-moves';
import { occupiedDungeons } from '../../dungeons';
import { records } from '../../store';
import { Row, Sheet, sheet } from '../../ui';

export default function GmMovesSheet(): VNode {
  const inDungeon = occupiedDungeons(records).length > 0;
  const lists = inDungeon ? [DUNGEON_MOVES, GM_MOVES] : [GM_MOVES, DUNGEON_MOVES];
  return (
    <Sheet of={sheet('gm-moves')} title="Make a move" wide>
      <p class="muted">Hard or soft, tell it without naming it. Then ask, “What do you do?”</p>
      <div class="panes">
        {lists.map(({ title, entries }) => (
          <section key={title} class="stack">
            <h3 class="heading">{title}</h3>
            <div class="rows">
              {Object.entries(entries).map(([name, text]) => (
                <Row key={name} title={name} detail={text} />
              ))}
            </div>
          </section>
        ))}
      </div>
      <small class="muted">{cite(GM_MOVES)}</small>
    </Sheet>
  );
}
