import { allKinds } from '../../src/app/catalogue/kinds';
import { features } from '../../src/app/features';
import { allMoves } from '../../src/content/moves';
import { allTables } from '../../src/tools/tables/rules/registry';

/** What records, links and bookmarks call things by. */
export const NAMES = {
  kinds: allKinds.map(({ name }) => name).sort(),
  tables: allTables.map(({ id }) => id).sort(),
  moves: allMoves.map(({ id }) => id).sort(),
  routes: features.flatMap(({ routes = [] }) => routes.map(({ path }) => path)).sort(),
};
