import { USAGE_SIZES } from '../../../src/engine/dice/usage';
import { addRow, editableCopyOf, swapRows, withoutRow } from '../../../src/tools/tables/rules/edit';
import { allTables } from '../../../src/tools/tables/rules/registry';
import type { Steps, Walker } from '../walker';

const notation = (w: Walker) => w.any(['2d6+1', 'b[2d8]', '4d6kh3', 'd20', '3d6!']);
const table = (w: Walker) => w.maybe(() => w.id('own-table')) ?? w.any(allTables).id;

function written(w: Walker) {
  const cells = [w.name(), '[[1d6]] wolves', `[[${table(w)}]]`, '[[Omens]]'];
  const rows = cells.map((cell, at) => ({ min: at + 1, max: at + 1, cells: [cell] }));
  return { title: w.any(['Omens', w.name()]), dice: '1d4', columns: [''], deck: w.yes(), rows };
}

export const steps: Steps = {
  sample: { fillSampleCampaign: (w) => ({ tables: w.tables }) },
  journal: {
    addNote: (w) => ({ text: w.text(), at: w.int(0, 2e12) }),
    editNote: (w) => ({ id: w.id('note'), text: w.text() }),
    removeNote: (w) => w.id('note'),
  },
  dice: {
    rollPool: notation,
    rollDieOfFate: () => {},
    drawCard: (w) => w.any(['major', 'minor']),
    shuffleDecks: (w) => w.any(['major', 'minor', 'both']),
    addFavourite: (w) => ({ name: w.text(), notation: notation(w) }),
    changeFavourite: (w) => ({ id: w.id('favourite-roll'), notation: notation(w) }),
    rollFavourite: (w) => w.id('favourite-roll'),
    removeFavourite: (w) => w.id('favourite-roll'),
    addUsageDie: (w) => ({ name: w.text(), size: w.any(USAGE_SIZES) }),
    changeUsageDie: (w) => ({ id: w.id('usage-die'), size: w.any(USAGE_SIZES) }),
    rollUsageDie: (w) => w.id('usage-die'),
    removeUsageDie: (w) => w.id('usage-die'),
  },
  fates: {
    rollTable(w) {
      const [{ tables }, id] = [w, table(w)];
      return { tables, table: id, total: w.maybe(() => w.any(w.need(tables.get(id)).rows).min) };
    },
    reviseResult(w) {
      const { id, line } = w.one('table-result');
      return { id, ...w.revising(line) };
    },
    toggleKept: (w) => w.id('table-result'),
    reshuffle(w) {
      // Only a deck that has been drawn from can be reshuffled, and a walk seldom meets one.
      if (w.yes()) w.play('tables/addTables', [{ ...written(w), deck: true }]);
      const id = w.id('own-table');
      if (w.yes()) w.play('fates/rollTable', { tables: w.tables, table: id });
      return w.need(w.tables.get(id));
    },
  },
  pins: { togglePin: (w) => ({ key: w.yes() ? table(w) : 'move:dw/volley', title: w.name() }) },
  tables: {
    addTables: (w) => [w.yes(0.7) ? written(w) : editableCopyOf(w.any(allTables))],
    rewriteTable: (w) => ({
      id: w.id('own-table'),
      what: 'edited',
      patch: w.any([
        addRow,
        (old) => withoutRow(old, 0),
        ({ rows }) => ({ rows: swapRows(rows, 0) }),
        ({ deck }) => ({ deck: !deck }),
        () => ({ title: w.name() }),
      ]),
    }),
    removeTable: (w) => w.id('own-table'),
  },
};
