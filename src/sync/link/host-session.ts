import { everyRecord, MIGRATION_TICK, Refusal } from '../../engine';
import { randomText } from '../../store';
import { PlayerLink } from '../../tools';
import { linkFor, makeLink } from '../exchange/rules/link-device';
import { linksOf, tableOf } from '../exchange/rules/players';
import type { Channel } from './channel';
import type { LinkStatus } from './devices';
import { feedToOtherDevice, feedToPlayer } from './feeds';
import { type Hello, type Message, refuseUnexpected } from './messages';
import type { Replica } from './replica';
import { type Round, Session } from './session';
import { type Endpoint, HOST } from './side-messages';
import { LIMITS } from './wire';

/** The host's end of the link to one guest, who is whatever the GM paired them as. */
export class HostSession extends Session {
  /** A player's link. The first `hello` settles it. */
  private link: string | undefined;
  private greeted: Round | undefined;
  private readonly pairedAt: number;

  constructor(
    replica: Replica,
    channel: Channel,
    private readonly guest: Endpoint,
    report: (status: LinkStatus) => void,
  ) {
    super(replica, channel, LIMITS[guest.role.type], report);
    this.pairedAt = Math.max(replica.head().tick, MIGRATION_TICK);
    this.noteHead();
  }

  override start(ready?: Promise<unknown>): void {
    super.start(ready);
    this.restart();
  }

  protected async begin(): Promise<void> {
    await this.replica.load();
    const { records } = this.replica;
    const { campaign, has } = this.replica.head();
    if (campaign !== this.head?.campaign) return this.restart();
    const { role } = this.guest;
    const links = role.type === 'player' ? linksOf(records, role.player).map(({ id }) => id) : [];
    void this.send({
      type: 'offer',
      round: this.newRound(randomText(8)).id,
      role,
      table: role.type === 'display' ? undefined : tableOf(records, campaign),
      known: role.type === 'gm' ? Object.keys(has) : links,
    });
  }

  protected async greet(message: Message): Promise<void> {
    const { round } = this;
    if (message.type === 'again') return this.restart();
    if (round && message.type === 'hello' && round !== this.greeted) return this.answer(round, message);
    if (!round || message.type !== 'sent' || round !== this.greeted || round.linked) refuseUnexpected();
    await this.sendNews();
    void this.send({ type: 'linked', round: round.id });
    round.linked = true;
    if (this.guest.role.type === 'gm') await this.askForPictures(round, everyRecord(this.replica.records));
  }

  private async answer(round: Round, hello: Hello): Promise<void> {
    const { replica, guest } = this;
    this.greeted = round;
    if (guest.role.type === 'gm') {
      if (!hello.has)
        return void this.send({ type: 'campaign', round: round.id, backup: await replica.backup() });
      round.feed = feedToOtherDevice(replica, hello.has);
      void this.send({ type: 'hello', round: round.id, has: replica.head().has });
    } else if (guest.role.type === 'player') {
      try {
        // A restore may have taken the link away.
        this.link =
          replica.records.find(PlayerLink, this.link)?.id ??
          this.linkPlayer(guest.role.player, this.link ?? hello.link);
      } catch (error) {
        if (error instanceof Refusal) return this.end(error.message);
        throw error;
      }
      round.feed = feedToPlayer(replica, this.link, hello, this.pairedAt);
    }
    this.noteHead();
    this.openRoute({ own: HOST.role, other: guest });
    await this.sendNews();
    void this.send({ type: 'sent', round: round.id });
  }

  private linkPlayer(player: string, id: string | undefined): string {
    return linkFor(this.replica.records, player, id) ?? this.replica.play(makeLink, { player, id }).id;
  }
}
