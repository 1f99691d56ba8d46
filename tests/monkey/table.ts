import { accessTo, visibleValues } from '../../src/engine/access';
import { definedKinds } from '../../src/engine/records';
import { type App, expect } from '../support/app';
import { loadKinds } from '../support/kinds';
import { copyCode, launchDevice, linkState } from '../support/link';
import { Monkey, type Trail } from './monkey';

/** The sample campaign, and one of each thing with a screen of its own that it lacks. */
async function prepareCampaign(gm: App) {
  await gm.tap(/^Explore a sample/);
  await expect(gm.status).toContainText('Laid out the sample campaign');
  for (const [address, ...taps] of [
    ['/followers', 'Step by step'],
    ['/funnel/starters', /^Write your own/],
    ['/gloom', /^Enter Where/],
    ['/dungeons', 'Plumb the Depths'],
    ['/realms', /^The Hive Abbey/, 'Copy and edit'],
    ['/handouts', /^The miller’s sketch/, /^All players/],
  ]) {
    await gm.open(address);
    for (const name of taps) await gm.tap(name);
    await gm.saved();
  }
}

/** A GM and a player, each with a monkey, and the live link between them. */
export class Table {
  private constructor(
    readonly gm: Monkey,
    readonly player: Monkey,
  ) {}

  static async set(launch: Parameters<typeof launchDevice>[0], trail: Trail) {
    await loadKinds();
    const [gm, player] = await Promise.all(
      ['GM', 'Player'].map(async (name) => Monkey.on(name, await launchDevice(launch, name), trail)),
    );
    await prepareCampaign(gm.app);
    const table = new Table(gm, player);
    await gm.open('/');
    gm.home = gm.sight.campaign;
    await table.pair();
    player.home = player.sight.campaign;
    return table;
  }

  /** Puts a device back in its campaign and its role, which the monkey may have changed in Settings. */
  async bringHome(monkey: Monkey) {
    const isPlayer = monkey === this.player;
    if (monkey.sight.campaign === monkey.home && monkey.sight.isPlayer === isPlayer) return;
    await monkey.take('is put back in its campaign and role', async () => {
      await monkey.app.page.evaluate(
        (kept) => {
          for (const [key, value] of Object.entries(kept))
            localStorage.setItem(`rushlight:${key}`, `"${value}"`);
        },
        { campaign: monkey.home, role: isPlayer ? 'player' : 'gm' },
      );
      await monkey.app.page.reload();
    });
  }

  /** Pairs the two again if a reload or a tap has ended the link, and waits until they agree. */
  async link() {
    const { gm, player } = this;
    for (const monkey of [gm, player]) {
      await monkey.look();
      await this.bringHome(monkey);
      // A screen for the players' eyes does not show the link.
      if (!monkey.sight.link) await monkey.open('/');
    }
    if ([gm, player].some(({ sight }) => !/linked|Catching/i.test(sight.link))) await this.pair();
    await expect(async () => {
      await gm.look();
      await player.look();
      expect(this.viewOn(player)).toEqual(this.viewOn(gm));
    }).toPass({ timeout: 30_000, intervals: [50, 250] });
  }

  /** All that the player may see, as one device's database has it. */
  private viewOn(monkey: Monkey) {
    const { stored } = monkey;
    const { player } = this.player.stored.stored('seat');
    return Object.fromEntries(
      [...stored.records].flatMap(([id, record]) => {
        const kind = definedKinds.get(record.kind);
        if (!kind.players || kind.players.handedInOnly) return [];
        if (monkey === this.gm && !accessTo(stored, record, player)) return [];
        return [[id, visibleValues(kind, record)]];
      }),
    );
  }

  /** The row that invites the player. If the GM has typed a new name on all their characters, it has that one. */
  private invitation() {
    const { stored, app } = this.gm;
    const [link = { player: 'Player 1', characters: [] }] = stored.unchecked('player-link');
    const names = [link.player, ...link.characters.map((id) => stored.stored(id)?.player)];
    const labels = this.gm.sight.controls.map(({ label }) => label);
    const name = names.find((one) => labels.includes(`${one}Gets their own characters`.slice(0, 60)));
    return app.control(`${name} Gets their own characters`);
  }

  private async pair() {
    const { gm, player } = this;
    await gm.open('/link');
    await player.open('/link?join=1');
    await gm.tap(/^Remove /);
    await gm.take('pairs with the player', async () => {
      await gm.app.tap(this.invitation());
      await player.app.box('Or paste the GM’s code').fill(await copyCode(gm.app));
      await gm.app.box('Or paste the reply').fill(await copyCode(player.app));
      await expect(linkState(gm.app)).toHaveText('1 linked', { timeout: 30_000 });
      await expect(linkState(player.app)).toHaveText('Linked', { timeout: 30_000 });
    });
    await player.look();
  }
}
