import type { VNode } from 'preact';
import { joinParts } from '../../../engine';
import { records } from '../../../store';
import { Row } from '../../../ui';
import { Danger, Front } from '../../fronts/records';
import { frontPath } from '../../fronts/rules/fronts';
import { portentsOf } from '../../fronts/rules/portents';
import { Thread } from '../../threads/records';
import { THREAD_ICONS, threadPath, threadSummary } from '../../threads/rules/threads';

export function OpenThreads(): VNode | null {
  const threads = records.all(Thread).filter(({ closed }) => !closed);
  if (threads.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="heading">Open threads</h2>
      <div class="rows sentences">
        {threads.map((thread) => (
          <Row
            key={thread.id}
            icon={THREAD_ICONS[thread.type]}
            title={thread.text}
            detail={threadSummary(thread)}
            to={threadPath(thread)}
          />
        ))}
      </div>
    </section>
  );
}

/** For each danger, the first portent that has not come to pass. */
export function NextPortents(): VNode | null {
  const fronts = records.all(Front).filter(({ resolved }) => !resolved);
  const rows = fronts.flatMap((front) =>
    [undefined, ...records.where(Danger, 'front', front.id)].flatMap((danger) => {
      const next = portentsOf(records, { front: front.id, danger: danger?.id }).find(({ passed }) => !passed);
      if (!next) return [];
      const detail = joinParts(front.name, danger?.name);
      return <Row key={next.id} title={next.text} detail={detail} to={frontPath(front)} />;
    }),
  );
  if (rows.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="heading">Next portents</h2>
      <div class="rows sentences">{rows}</div>
    </section>
  );
}
