import type { ComponentChildren, VNode } from 'preact';
import { keyOf, type Preview, plainNote, type SearchItem } from '../../engine';
import { records } from '../../store';
import { findResult, tablesIn } from '../../tools';
import {
  Button,
  GameTags,
  GameText,
  Mentions,
  MoveText,
  NoteText,
  PromptCard,
  RollButtons,
  Slot,
  StatBlock,
} from '../../ui';
import { openInFull, roll } from './items';
import { PinButton } from './pin-button';
import './search.css';

function PreviewBody({ preview, about }: { preview: Preview; about: string }): ComponentChildren {
  if ('move' in preview) return <MoveText move={preview.move} />;
  if ('monster' in preview) return <StatBlock monster={preview.monster} />;
  if ('table' in preview) {
    const result = findResult(records, preview.table);
    return (
      <div aria-live="polite">{result && <PromptCard result={result.line} tables={tablesIn(records)} />}</div>
    );
  }
  return (
    <>
      {preview.tags && (
        <p class="muted">
          <GameTags tags={preview.tags} />
        </p>
      )}
      {preview.text && (
        <p>
          <GameText text={plainNote(preview.text)} about={about} />
        </p>
      )}
      {preview.note && <NoteText text={preview.note} />}
    </>
  );
}

/** What the way on to the item's own screen or sheet is called. */
function wayOn({ preview }: SearchItem): string {
  if (preview && 'table' in preview) return 'Whole table';
  return preview && 'move' in preview && preview.move.roll ? 'Roll it' : 'Open';
}

/** A found thing, shown in place. `untitled` is for a sheet that bears its title. */
export function ItemCard({ item, untitled }: { item: SearchItem; untitled?: boolean }): VNode {
  const { title, category, preview = { text: item.text } } = item;
  const table = 'table' in preview ? preview.table : undefined;
  const result = table && findResult(records, table);
  const isMonster = 'monster' in preview;
  const open = (): void =>
    // The table's sheet rolls as it opens, and its screen keeps the result.
    openInFull(table ? { title, category, icon: item.icon, to: `/fates/${table}` } : item);
  return (
    <section class="card stack search-card" aria-label={`Looked up: ${title}`}>
      {!isMonster && (
        <header>
          {!untitled && <h3>{title}</h3>}
          {!table && <small class="muted">{category}</small>}
        </header>
      )}
      <PreviewBody preview={preview} about={keyOf(item)} />
      {table && (
        <div class="cluster">
          <RollButtons onRoll={() => roll(table)}>Roll again</RollButtons>
        </div>
      )}
      <div class="cluster">
        <PinButton item={item} />
        <Button onClick={open}>{wayOn(item)}</Button>
        {result && <Slot name="result" id={result.id} />}
        {isMonster && <Slot name="monster-fight" id={preview.id} />}
      </div>
      {item.linkable && untitled && <Mentions of={keyOf(item)} />}
    </section>
  );
}
