import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { cite } from '../../../content/books';
import { allRulesText } from '../../../content/rules-text';
import { entryId, entryKey, type RulesText } from '../../../engine';
import { GameText, param } from '../../../ui';
import { Fold } from './fold';

const entryParam = param('entry');

export function RulesTextList({ part }: Pick<RulesText, 'part'>): VNode {
  const page = useRef<HTMLDivElement>(null);
  const entry = entryParam.value;
  useEffect(() => {
    page.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }, [entry]);
  const lists = allRulesText.filter((list) => list.part === part);
  return (
    <div class="rules-text" ref={page}>
      {lists.map((list, at) => {
        const names = Object.keys(list.entries);
        const open = entry ? names.some((name) => entryId(list, name) === entry) : at === 0;
        return (
          <Fold key={list.title} title={list.title} count={names.length} open={open}>
            <dl class="rows">
              {Object.entries(list.entries).map(([name, text]) => (
                <div key={name} aria-current={entryId(list, name) === entry || undefined}>
                  <dt>{name}</dt>
                  <dd class="muted">
                    <GameText text={text} about={entryKey(list, name)} />
                  </dd>
                </div>
              ))}
            </dl>
            <small class="muted">
              {part === 'rulings' && 'Rushlight’s reading of '}
              {cite(list)}
            </small>
          </Fold>
        );
      })}
    </div>
  );
}
