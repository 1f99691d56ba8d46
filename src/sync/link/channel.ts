import type { Bytes } from '../../store';

/** The most that the link puts in one message. WebRTC's own limit is 262,144, and a relay adds its seal. */
export const MESSAGE_BYTES = 60_000;

export interface ChannelListener {
  message(bytes: Bytes): void;
  /** The channel has ended for good. An outage that may heal is not reported: the heartbeat finds it. */
  closed(): void;
}

/** What a transport gives the link: messages in order. Any of them may be lost, and the link then recovers. */
export interface Channel {
  /** Resolves when there is room for the next message. One that cannot be sent is dropped. */
  send(bytes: Bytes): Promise<void>;
  /** Called once. What came before that may be dropped. */
  listen(listener: ChannelListener): void;
  /** The link has done with it. What was sent before should still go. */
  close(): void;
}
