import { features } from '../../src/app/features';
import { allKinds } from '../../src/catalogue/kinds';
import { allMoves } from '../../src/catalogue/moves';
import { allTables } from '../../src/catalogue/tables';

/** What records, links and bookmarks call things by. */
export const NAMES = {
  kinds: allKinds.map(({ name }) => name).sort(),
  tables: allTables.map(({ id }) => id).sort(),
  moves: allMoves.map(({ id }) => id).sort(),
  routes: features.flatMap(({ routes = [] }) => routes.map(({ path }) => path)).sort(),
};
