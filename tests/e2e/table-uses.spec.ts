import { test } from '../support/app';
import { useEverywhere } from '../support/table-uses';

test('a table of the GM’s own serves a region, a realm, a shrouded place, a gift and a deck', ({ app }) =>
  useEverywhere(app));
