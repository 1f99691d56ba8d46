import { type Signal, signal } from '@preact/signals';
import { type IconName, keyOf, type LinkMaker, type NoteLink, type SearchItem } from '../engine';
import { act } from '../store';

declare module './feature' {
  interface Slots {
    /** Its panel sets `linkTargets`, and draws nothing. */
    'link-targets': true;
  }
}

/** What this device may link to. `find` and `matching` read records, so call them while rendering. */
interface LinkTargets {
  find(key: string): SearchItem | undefined;
  matching(query: string): SearchItem[];
  makers(): readonly LinkMaker[];
  open(item: SearchItem): void;
}

/** The controls know no feature, so the app's search sets this once a link is needed. */
export const linkTargets: Signal<LinkTargets | undefined> = signal();

export interface LinkOption {
  icon: IconName;
  title: string;
  detail: string;
  choose(): void;
}

const MOST_OPTIONS = 12;

/** The things that match a query, and the offer to make one of that name. */
export function linkOptions(
  query: string,
  onChoose: (link: NoteLink) => void,
  accepts: (item: SearchItem) => boolean = () => true,
): LinkOption[] {
  const name = query.trim();
  const items = linkTargets.value?.matching(name).filter(accepts).slice(0, MOST_OPTIONS) ?? [];
  const found = items.map((item) => ({
    icon: item.icon,
    title: item.title,
    detail: item.category,
    choose: () => onChoose({ key: keyOf(item), name: item.title }),
  }));
  const made = ((name && linkTargets.value?.makers()) || []).map(({ label, icon, make }) => ({
    icon,
    title: name,
    detail: label,
    choose: () => act(make, name, ({ key }) => onChoose({ key, name })),
  }));
  // Near the top, so that it shows above the keyboard.
  return [...found.slice(0, 2), ...made, ...found.slice(2)];
}
