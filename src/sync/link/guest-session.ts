import { everyRecord } from '../../engine';
import { DeviceOwner } from '../../tools';
import { GM_PEER, Peer } from '../exchange/records';
import type { Channel } from './channel';
import type { LinkStatus, Role } from './devices';
import { feedToGm, feedToOtherDevice } from './feeds';
import { type Message, type Offer, refuseUnexpected } from './messages';
import type { Replica } from './replica';
import { Session } from './session';
import { HOST } from './side-messages';
import { LIMITS } from './wire';

/** A guest's end of the link. */
export class GuestSession extends Session {
  /** The first offer settles what this device is, and for which campaign. */
  private offer: Offer | undefined;

  constructor(replica: Replica, channel: Channel, report: (status: LinkStatus & { role?: Role }) => void) {
    super(replica, channel, LIMITS.gm, (status) => report({ ...status, role: this.offer?.role }));
  }

  protected begin(): void {
    // An offer may have come since this was queued.
    if (!this.round) void this.send({ type: 'again' });
  }

  protected async greet(message: Message): Promise<void> {
    if (message.type === 'offer') return this.answer(message);
    const { round = refuseUnexpected(), replica } = this;
    const isGms = this.offer?.role.type === 'gm';
    if (message.type === 'campaign' && isGms && !this.head) {
      await replica.install(message.backup);
      this.restart();
    } else if (message.type === 'hello' && isGms && this.head) {
      round.feed = feedToOtherDevice(replica, message.has ?? {});
    } else if (message.type === 'sent') {
      await this.sendNews();
      void this.send({ type: 'sent', round: round.id });
      if (round.feed) await this.askForPictures(round, everyRecord(replica.records));
    } else if (message.type === 'linked') round.linked = true;
    else refuseUnexpected();
  }

  private async answer(offer: Offer): Promise<void> {
    const { replica } = this;
    const { role, table } = offer;
    this.offer ??= offer;
    if (role.type !== this.offer.role.type || table !== this.offer.table)
      return this.end('The GM’s device now offers another campaign. Link again to join it.');
    const round = this.newRound(offer.round);
    const hello = { type: 'hello', round: round.id } as const;
    this.openRoute({ own: role, other: HOST });
    if (role.type === 'display' || !(this.head || (await replica.openFor(offer))))
      return void this.send(hello);
    await replica.load();
    this.noteHead();
    if (role.type === 'gm') return void this.send({ ...hello, has: replica.head().has });
    round.feed = feedToGm(replica);
    const gm = replica.records.find(Peer, GM_PEER);
    void this.send({ ...hello, has: gm?.view, maps: gm?.maps, link: replica.records.one(DeviceOwner).link });
  }
}
