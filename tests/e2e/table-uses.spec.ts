import { test } from '../support/app';
import { useOwnTableEverywhere } from '../support/table-uses';

test('a table of the GM’s own serves a region, a realm, a shrouded place, a gift and a deck', ({ app }) =>
  useOwnTableEverywhere(app));
