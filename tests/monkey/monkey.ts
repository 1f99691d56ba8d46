import type { Request } from '@playwright/test';
import { type Chance, pickOne, seededChance } from '../../src/engine/chance';
import { NAME_LIMIT } from '../../src/engine/fields';
import { type App, PHONE, TABLET } from '../support/app';
import { awkwardText } from '../support/awkward-text';
import { CONTROLS, layoutFaults } from '../support/layout-faults';
import { paintJpeg } from '../support/pictures';
import { routeOf } from '../support/screen-list';
import { SCHEMA_ERROR } from '../walk/invariants';
import { type Control, installEyes, type Sight } from './screen-reading';
import { StoredPlay } from './stored-play';

const TEXTS = [
  ...[
    'Olo',
    'Maud',
    'the Fens',
    'goblin',
    'Player 1',
    'constructor',
    '$& {it} **b**',
    '@Os',
    '@New one',
    '',
    '  ',
  ],
  ...[
    '0',
    '1',
    '3',
    '12',
    '-1',
    '2.5',
    '1e9',
    '999999999',
    '2d6+1',
    'b[2d8]',
    '0d0',
    '1-2 rats\n3-6 1d4 bats',
  ],
  ...[awkwardText(NAME_LIMIT), 'W'.repeat(NAME_LIMIT + 1), 'Long words go on. '.repeat(300).trim()],
];
const KEYS = ['Escape', 'Escape', '/', 'r', 'Control+z', 'Control+Shift+z'];
const STEPS_SHOWN = 15;
/** A screen that says why it has nothing to show is no fault, but its route has not been reached. */
const STAND_IN = /^(No such |Off the map$|For the GM$|Gone$)/;

/** What all the monkeys of one run have done and met. */
export class Trail {
  readonly steps: string[] = [];
  readonly faults = new Set<string>();

  constructor(
    readonly seed: string,
    private readonly print = console.log,
  ) {}

  report(fault: string) {
    if (this.faults.has(fault)) return;
    const told = [
      `${fault.slice(0, 1500)}\nSeed ${this.seed}, after:`,
      ...this.steps.slice(-STEPS_SHOWN),
    ].join('\n  ');
    this.faults.add(fault);
    this.print(told);
  }
}

/** Uses one device at random, and checks its screen and its database after every step. */
export class Monkey {
  sight: Sight;
  readonly reached = new Set<string>();
  /** The campaign that it began in, which it may leave but not erase. */
  home: string;
  /** How many milliseconds a screen may take to settle. */
  patience = 30_000;
  private chance: Chance;
  private readonly tried = new Map<string, number>();
  private readonly plays = new Map<string, StoredPlay>();
  private readonly loading = new Set<Request>();

  private constructor(
    readonly name: string,
    readonly app: App,
    private readonly trail: Trail,
  ) {}

  static async on(name: string, app: App, trail: Trail) {
    const monkey = new Monkey(name, app, trail);
    const { page } = app;
    await page.context().addInitScript(installEyes, CONTROLS);
    await page.evaluate(installEyes, CONTROLS);
    const picture = { name: 'picture.jpg', mimeType: 'image/jpeg', buffer: await paintJpeg(app, 90, 60) };
    // Whatever file is asked for gets it. The page may have moved on by then.
    page.on('filechooser', (chooser) => chooser.setFiles(picture).catch(() => {}));
    page.on('popup', (popup) => popup.close());
    page.on('request', (request) => request.resourceType() === 'script' && monkey.loading.add(request));
    for (const end of ['requestfinished', 'requestfailed'])
      page.on(end, (request) => monkey.loading.delete(request));
    return monkey;
  }

  /** What the database holds of the home campaign. */
  get stored() {
    return this.plays.get(this.home);
  }

  get isWide() {
    return this.app.page.viewportSize().width > PHONE.width;
  }

  async look(whole = false) {
    const { page } = this.app;
    for (;;) {
      this.sight = await page.evaluate((patience) => window.monkey.look(patience), this.patience);
      if (this.loading.size === 0) break;
      await Promise.allSettled([...this.loading].map((request) => request.response()));
      this.loading.clear();
    }
    const { address, title, campaign, faults, notice = '' } = this.sight;
    if (!this.plays.has(campaign)) this.plays.set(campaign, new StoredPlay(page, campaign));
    const broken = await this.plays.get(campaign).catchUp(whole);
    if (SCHEMA_ERROR.test(notice.replace(/Dismiss$/, ''))) faults.push(`Refused by a schema: ${notice}`);
    for (const fault of [...this.app.problems.splice(0), ...faults, ...broken]) this.trail.report(fault);
    if (!STAND_IN.test(title)) this.reached.add(routeOf(address.split('?')[0])?.path);
  }

  /** Notes a step, takes it, and looks at what it left. */
  async take(step: string, act: () => Promise<unknown>) {
    const { steps } = this.trail;
    steps.push(`${steps.length + 1}. ${this.name} at ${this.sight?.address ?? '/'}: ${step}`);
    await act();
    await this.look();
  }

  /** Goes to an address, as a link would. What follows depends on the seed and `key`, and on no earlier dice. */
  async open(address: string, key = address) {
    this.chance = seededChance(`${this.trail.seed}/${this.name}/${key}`);
    await this.take(`opens ${address}`, () =>
      this.app.page.evaluate((address) => {
        // The router numbers the history's entries, to put back one that it will not leave by Back.
        history.pushState({ __TSR_index: history.state.__TSR_index + 1 }, '', `#${address}`);
      }, address),
    );
  }

  reload() {
    return this.take('reloads', () => this.app.page.reload());
  }

  resize(wide: boolean) {
    const size = wide ? TABLET : PHONE;
    return this.take(`is ${size.width} px wide`, () => this.app.page.setViewportSize(size));
  }

  async step() {
    const { page } = this.app;
    const roll = this.chance.fraction();
    if (roll < 0.015) return this.reload();
    if (roll < 0.065 && this.sight.canGoBack)
      return this.take('goes Back', () =>
        page.evaluate(
          () =>
            new Promise((resolve) => {
              addEventListener('popstate', () => resolve(true));
              history.back();
            }),
        ),
      );
    if (roll > 0.99) return this.resize(!this.isWide);
    if (roll > 0.97) {
      const key = pickOne(this.chance, KEYS);
      return this.take(`presses ${key}`, () => page.keyboard.press(key));
    }
    const control = this.choose();
    return control ? this.use(control) : this.reload();
  }

  /** Taps a control by its name, if there is one. */
  async tap(name: RegExp) {
    const control = this.sight.controls.findLast(({ label }) => name.test(label));
    if (control) await this.use(control);
    return Boolean(control);
  }

  /** Checks that all is in reach, and that Close leads out of every sheet, and Leave out of a screen with no tabs. */
  async leave() {
    for (const fault of await layoutFaults(this.app.page))
      if (/^(scrolls sideways|is hidden)/.test(fault)) this.trail.report(fault);
    for (let left = 10; this.sight.sheet !== undefined; left--) {
      if (left > 0 && (await this.tap(/^Close$/))) continue;
      this.trail.report(`Dead end: “${this.sight.sheet}” does not close`);
      return this.reload();
    }
    const { address, hasTabs } = this.sight;
    if (hasTabs) return;
    await this.tap(/^Leave$/);
    await this.tap(/^I am the GM/);
    if (this.sight.address === address) this.trail.report(`Dead end: no way out of ${address}`);
  }

  /** It favours what it has not tried, and what stays on the screen. A long list counts for little more than a short one. */
  private choose() {
    const { controls, address } = this.sight;
    const sizes = new Map<string, number>();
    for (const { group } of controls) sizes.set(group, (sizes.get(group) ?? 0) + 1);
    const weights = controls.map((control) => {
      if (control.label === 'Erase for good' && address.includes(this.home)) return 0;
      const tries = this.tried.get(this.keyOf(control)) ?? 0;
      const appeal = control.isMain ? 4 : control.leaves ? 0.1 : 1;
      return appeal / Math.sqrt(sizes.get(control.group)) / (1 + tries) ** 2;
    });
    let left = this.chance.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    return controls.find((_, at) => {
      left -= weights[at];
      return left < 0;
    });
  }

  private keyOf({ group, label }: Control) {
    return `${group} ${label.split(/[\d:]/)[0]}`;
  }

  private use(control: Control) {
    const { page } = this.app;
    const { type, label } = control;
    const index = this.sight.controls.indexOf(control);
    this.tried.set(this.keyOf(control), (this.tried.get(this.keyOf(control)) ?? 0) + 1);
    const place = [0, 1].map(() => (type === 'map' ? 0.1 + 0.8 * this.chance.fraction() : 0.5));
    const aim = () => page.evaluate((given) => window.monkey.aim(...given), [index, ...place]);
    const touch = async () => {
      const spot = await aim();
      if (spot) await page.touchscreen.tap(spot.x, spot.y);
      else this.trail.steps.push(`${this.trail.steps.pop()}, which is out of reach`);
      return spot;
    };
    if (control.onMap && this.chance.die(3) === 1) {
      const [across, down] = [0, 1].map(() => this.chance.die(200) - 100);
      return this.take(`drags “${label}” by ${across}, ${down}`, async () => {
        const spot = await aim();
        if (!spot) return;
        await page.mouse.move(spot.x, spot.y);
        await page.mouse.down();
        await page.mouse.move(spot.x + across, spot.y + down, { steps: 3 });
        await page.mouse.up();
      });
    }
    if (type === 'select')
      return this.take(`changes “${label}”`, async () => {
        await page.evaluate((index) => window.monkey.focus(index), index);
        await page.keyboard.press(pickOne(this.chance, ['ArrowDown', 'End', 'Home']));
      });
    if (type !== 'box') return this.take(`taps “${label}”`, touch);
    const text = pickOne(this.chance, TEXTS);
    const end = pickOne(this.chance, ['Enter', 'Enter', 'Tab', 'Shift']);
    return this.take(`types ${JSON.stringify(text.slice(0, 30))} and ${end} in “${label}”`, async () => {
      if (!(await touch())) return;
      await this.look();
      if (!(await page.evaluate(() => window.monkey.isTyping()))) return;
      await page.keyboard.press('Control+a');
      await (text ? page.keyboard.insertText(text) : page.keyboard.press('Delete'));
      await page.keyboard.press(end);
    });
  }
}
