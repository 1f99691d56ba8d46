import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { cite } from '../../../content/books';
import { allRulesText } from '../../../content/rules-text';
import { entryId, type RulesText } from '../../../engine';
import { param } from '../../../ui';
import { JumpTo, sectionId } from './jump-to';

const entryParam = param('entry');

export function RulesTextList({ part }: Pick<RulesText, 'part'>): VNode {
  const page = useRef<HTMLDivElement>(null);
  const entry = entryParam.value;
  useEffect(() => {
    page.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }, [entry]);
  const lists = allRulesText.filter((list) => list.part === part);
  return (
    <>
      <JumpTo titles={lists.map(({ title }) => title)} />
      <div class="rules-text" ref={page}>
        {lists.map((list) => (
          <section key={list.title} id={sectionId(list.title)} class="stack">
            <h2 class="heading">{list.title}</h2>
            <dl class="rows">
              {Object.entries(list.entries).map(([name, text]) => (
                <div key={name} aria-current={entryId(list, name) === entry || undefined}>
                  <dt>{name}</dt>
                  <dd class="muted">{text}</dd>
                </div>
              ))}
            </dl>
            <small class="muted">
              {part === 'rulings' && 'Rushlight’s reading of '}
              {cite(list)}
            </small>
          </section>
        ))}
      </div>
    </>
  );
}
