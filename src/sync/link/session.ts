import { type Head, holdsAll, LINE_LIMIT, Refusal, refuse } from '../../engine';
import { FORMAT } from '../../store';
import { readParcel } from '../exchange/rules/parcel';
import type { Channel } from './channel';
import type { LinkStatus } from './devices';
import type { Feed } from './feeds';
import {
  isOtherVersion,
  type Message,
  OTHER_VERSION,
  readMessage,
  refuseUnexpected,
  VERSION,
} from './messages';
import { PictureSwap } from './picture-swap';
import type { Replica } from './replica';
import { type Route, receiveSideMessage, routes } from './side-messages';
import { BEAT_MS, type Limits, Wire } from './wire';

/** How long a refusal is still shown on a link that works again. */
const PROBLEM_MS = 10_000;
const OTHER_CAMPAIGN =
  'The link is for another campaign than the one that is open. It goes on when that is opened.';

export interface Round {
  id: string;
  pictures: PictureSwap;
  /** Absent until both ends know what the other has, and for a display. */
  feed?: Feed;
  linked?: boolean;
}

/** What the two ends of one channel have in common. Its work is done one task at a time, in order. */
export abstract class Session {
  protected round: Round | undefined;
  /** The campaign that is linked, as it was after the last parcel. A display has none. */
  protected head: Head | undefined;
  private route: Route | undefined;
  private readonly wire: Wire;
  private tasks: Promise<void> = Promise.resolve();
  private bytesWaiting = 0;
  private gaps = 0;
  private problem: { text: string; at: number } | undefined;
  private ended = false;
  private restartAt = -Infinity;
  private mustRestart = false;
  private isSendQueued = false;
  private isSendingPicture = false;
  private stopFollowing = (): void => {};

  constructor(
    protected readonly replica: Replica,
    channel: Channel,
    private readonly limits: Limits,
    private readonly report: (status: LinkStatus) => void,
  ) {
    this.wire = new Wire(channel, limits, {
      message: (json, size) => this.receive(json, size),
      gap: () => {
        this.gaps++;
        this.restart();
      },
      refused: (why) => this.refuse(why),
      beat: () => this.beat(),
      // After the messages that came before it, the last of which may say why.
      closed: () => this.queue(() => this.close('The connection has ended.')),
    });
  }

  /** No message is handled before `ready` resolves. */
  start(ready: Promise<unknown> = Promise.resolve()): void {
    this.queue(() => ready);
    this.stopFollowing = this.replica.follow(() => this.queueSend());
    this.wire.start();
    this.show();
  }

  /** Ends the link for good, and tells the other end why. */
  end(why: string): void {
    void this.send({ type: 'end', why });
    this.close(why);
  }

  /** Starts a round, or asks for one. */
  protected abstract begin(): void | Promise<void>;
  /** Takes the messages that open a round. */
  protected abstract greet(message: Message): Promise<void>;

  protected send(message: Message): Promise<void> {
    return this.wire.send({ ...message, version: VERSION });
  }

  protected newRound(id: string): Round {
    this.round = { id, pictures: new PictureSwap(this.replica) };
    this.mustRestart = false;
    this.show();
    return this.round;
  }

  /** Side messages can pass from here on. Each goes after the steps that were played before it. */
  protected openRoute(ends: Pick<Route, 'own' | 'other'>): void {
    if (this.route) routes.delete(this.route);
    const send = (name: string, body: unknown): void =>
      this.queue(async () => {
        await this.sendNews();
        void this.send({ type: 'side', name, body });
      });
    this.route = { ...ends, send };
  }

  /** At most once a second, whatever the other end does. */
  protected restart(): void {
    this.round = undefined;
    this.mustRestart = true;
    if (this.wire.isUp && !this.isOtherCampaignOpen && performance.now() - this.restartAt >= BEAT_MS) {
      this.mustRestart = false;
      this.restartAt = performance.now();
      this.queue(() => this.begin());
    }
    this.show();
  }

  protected async sendNews(): Promise<void> {
    const { round } = this;
    if (!round?.feed || !(await this.isInSync(round))) return;
    const parcel = await round.feed.next();
    if (round !== this.round || this.isOtherCampaignOpen) return;
    if (parcel) void this.send({ type: 'parcel', round: round.id, parcel });
    // One at a time, so that a step waits behind one picture at most.
    const picture = !this.isSendingPicture && (await round.pictures.next());
    if (!picture) return;
    this.isSendingPicture = true;
    void this.send({ type: 'picture', round: round.id, ...picture }).then(() => {
      this.isSendingPicture = false;
      this.queueSend();
    });
  }

  protected async askForPictures(round: Round, named: unknown): Promise<void> {
    const hashes = await round.pictures.toAskFor(named);
    if (hashes.length > 0) void this.send({ type: 'want', round: round.id, hashes });
  }

  private get isOtherCampaignOpen(): boolean {
    return !!this.head && this.head.campaign !== this.replica.head().campaign;
  }

  /** A restore, or another tab that saved first, can take away what the other end thinks is here. */
  private async isInSync({ feed }: Round): Promise<boolean> {
    if (!this.isOtherCampaignOpen) await this.replica.load();
    const { device, has } = this.replica.head();
    const { head } = this;
    if (
      !this.isOtherCampaignOpen &&
      head?.device === device &&
      holdsAll(has, head.has) &&
      !feed?.hasDiverged?.()
    )
      return true;
    this.restart();
    return false;
  }

  private queue(task: () => unknown): void {
    this.tasks = this.tasks.then(async () => {
      try {
        if (!this.ended) await task();
      } catch (error) {
        if (!(error instanceof Refusal)) console.error(error);
        this.refuse(error instanceof Refusal ? error.message : 'Something went wrong in the link.');
        this.restart();
      }
      this.show();
    });
  }

  private queueSend(): void {
    if (this.isSendQueued) return;
    this.isSendQueued = true;
    this.queue(() => {
      this.isSendQueued = false;
      return this.sendNews();
    });
  }

  private receive(json: unknown, size: number): void {
    if (this.bytesWaiting + size > 2 * this.limits.megabytes * 1_000_000) {
      this.refuse('A message was refused, as too many are waiting to be read.');
      this.restart();
      return;
    }
    this.bytesWaiting += size;
    const { gaps } = this;
    this.queue(() => {
      this.bytesWaiting -= size;
      if (isOtherVersion(json)) return this.end(OTHER_VERSION);
      const message = readMessage(json);
      // A later offer may be what was lost.
      return message.type === 'offer' && gaps !== this.gaps ? undefined : this.handle(message);
    });
  }

  private async handle(message: Message): Promise<void> {
    const { round, route } = this;
    if (message.type === 'end') return this.close(message.why);
    if (message.type === 'refused') return this.note(`On the other device: ${message.why}`);
    if (this.isOtherCampaignOpen) return this.restart();
    if (message.type === 'side') return route && receiveSideMessage(message.name, message.body, route);
    if (message.type === 'offer' || message.type === 'again') return this.greet(message);
    if (message.round !== round?.id) return;
    if (message.type === 'picture') return round.pictures.take(message);
    if (message.type !== 'parcel' && message.type !== 'want') return this.greet(message);
    const feed = round.feed ?? refuseUnexpected();
    if (!(await this.isInSync(round))) return;
    if (message.type === 'want') round.pictures.want(message.hashes, feed.shown?.());
    else {
      if (Object(message.parcel).format !== FORMAT) refuse(OTHER_VERSION);
      const parcel = readParcel(message.parcel, FORMAT);
      await feed.take(parcel);
      this.noteHead();
      if (parcel.type !== 'hand-in') await this.askForPictures(round, parcel);
    }
    this.queueSend();
  }

  /** Without this device's own tick, which changes if another tab saves first. */
  protected noteHead(): void {
    const head = this.replica.head();
    if (!this.isOtherCampaignOpen) this.head = { ...head, has: { ...head.has, [head.device]: 0 } };
  }

  private beat(): void {
    if (this.isOtherCampaignOpen && !this.wire.paused) this.refuse(OTHER_CAMPAIGN);
    this.wire.paused = this.isOtherCampaignOpen;
    if (this.round?.linked && this.problem && performance.now() - this.problem.at > PROBLEM_MS)
      this.problem = undefined;
    if (this.mustRestart || !this.wire.isUp) this.restart();
    this.show();
  }

  private refuse(why: string): void {
    void this.send({ type: 'refused', why: why.slice(0, LINE_LIMIT) });
    this.note(why);
  }

  private note(text: string): void {
    if (this.ended) return;
    this.problem = { text, at: performance.now() };
    this.show();
  }

  private close(why: string): void {
    if (this.ended) return;
    this.ended = true;
    this.problem = { text: why, at: 0 };
    this.stopFollowing();
    this.wire.close();
    this.show();
  }

  private show(): void {
    const { ended, route } = this;
    const state = ended || !this.wire.isUp ? 'lost' : this.round?.linked ? 'linked' : 'catching-up';
    if (route) routes[state === 'lost' ? 'delete' : 'add'](route);
    this.report({
      state,
      ended,
      problem: this.isOtherCampaignOpen && !ended ? OTHER_CAMPAIGN : this.problem?.text,
    });
  }
}
