import type { App } from './app';

// A count that every tap moves by one, so that arithmetic tells a lost step from a doubled one.

export const STOCK = 'Rations in stock';

/** Starts a party with Ann's Olo. */
export async function stockUp(app: App, rations: number) {
  await app.open('/party');
  await app.tap('Type someone in');
  await app.type('Name', 'Olo');
  await app.type('Player', 'Ann');
  await app.tap('Add');
  await app.type(STOCK, String(rations));
  await app.saved();
}

/**
 * Taps from inside the page, faster than the saves come back. It returns as soon as the app says that `times` are
 * saved, with how many are, and goes on for `extra` taps.
 */
export function moveStock(app: App, way: 'less' | 'more', times: number, extra = 0) {
  return app.control(`${STOCK}: ${way}`).evaluate(
    (button: HTMLElement, { times, extra }) =>
      new Promise<number>((resolve) => {
        let tapped = 0;
        const unsaved = () => Number(document.querySelector<HTMLElement>('[data-unsaved]').dataset.unsaved);
        const next = () => {
          if (tapped - unsaved() >= times) resolve(tapped - unsaved());
          if (tapped - unsaved() === times + extra) return;
          if (tapped < times + extra) {
            button.click();
            tapped++;
          }
          setTimeout(next, 10);
        };
        next();
      }),
    { times, extra },
  );
}

interface Line {
  id: string;
  text: string;
  topic?: string;
  received?: Line[];
  handedIn?: Line[];
}

const isTap = ({ text, topic }: Line) => !topic && /^[\d,]+ rations in stock$/.test(text);
const withBrought = (line: Line): Line[] => [
  ...[...(line.received ?? []), ...(line.handedIn ?? [])].flatMap(withBrought),
  line,
];

/** One campaign's stock and journal, straight from the database. `own` is the taps that no merge brought. */
export async function storedStock(app: App, campaign?: string) {
  const party = (await app.stored('party')).find((one) => !campaign || one.campaign === campaign);
  const rows = (await app.storedRows('journal')).filter((row) => row.campaign === party.campaign);
  const lines: Line[] = rows.flatMap(({ json }) => JSON.parse(String(json)));
  const all = lines.flatMap(withBrought);
  const ids = all.map(({ id }) => id);
  return {
    rations: Number(party.rations),
    own: lines.filter(isTap),
    all: all.filter(isTap),
    repeatedIds: ids.filter((id, at) => ids.indexOf(id) < at),
  };
}
