import type { VNode } from 'preact';
import { searchKey } from '../../../engine';

export const sectionId = (title: string): string => `rules-${searchKey(title).replaceAll(' ', '-')}`;

/** Scrolls to the section whose element has the `sectionId` of the chosen title. */
export function JumpTo({ titles }: { titles: readonly string[] }): VNode {
  const jump = (select: HTMLSelectElement): void => {
    document.getElementById(sectionId(select.value))?.scrollIntoView();
    select.value = '';
  };
  return (
    <select class="rules-jump" aria-label="Jump to" onChange={(event) => jump(event.currentTarget)}>
      <option value="">Jump to…</option>
      {titles.map((title) => (
        <option key={title}>{title}</option>
      ))}
    </select>
  );
}
