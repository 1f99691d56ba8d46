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
