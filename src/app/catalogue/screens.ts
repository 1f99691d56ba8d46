import type { SearchItem } from '../../engine';
import { features } from '../features';

/** Every screen that has a tile on the home screen, or a `title` on its route. */
export const screenItems: SearchItem[] = features.flatMap(({ routes = [], tools = [] }) =>
  routes.flatMap(({ path, title }): SearchItem | [] => {
    const to = path.replace(/\/\$$/, '');
    const tile = tools.find((tool) => tool.to === to);
    const name = title ?? tile?.label;
    if (!name) return [];
    return { title: name, category: tile ? 'Tool' : 'Screen', icon: tile?.icon ?? 'gi:direction-signs', to };
  }),
);

/** The tools that are sheets, and have no screen. */
export const sheetItems: SearchItem[] = [
  { title: 'End of Session', category: 'Tool', icon: 'gi:candle-light', sheet: ['session', '1'] },
  { title: 'GM moves', category: 'Tool', icon: 'gi:open-book', sheet: ['gm-moves', '1'] },
  { title: 'Optional rules', category: 'Tool', icon: 'gi:clover', sheet: ['optional-rules', '1'] },
  {
    title: 'Export to Obsidian',
    category: 'Tool',
    text: 'The campaign as a vault: a zip of Markdown files',
    icon: 'gi:book-pile',
    sheet: ['vault', '1'],
  },
  { title: 'Backup', category: 'Tool', icon: 'gi:cog', sheet: ['backup', '1'] },
];
