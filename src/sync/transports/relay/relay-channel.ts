import type { Channel, ChannelListener } from '../../link/channel';
import type { Connection } from './connection';
import type { Sealer } from './seal';

export interface RelayChannel extends Channel {
  /** Ends it in this tab, and leaves the pairing as it is. */
  suspend(): void;
}

/** What is not sealed by the other side is dropped in silence: anyone on the broker can write to a topic. */
export function relayChannel(connection: Connection, sealer: Sealer, onClose: () => void): RelayChannel {
  let listener: ChannelListener | undefined;
  let open = true;
  const end = (): void => {
    open = false;
    connection.unsubscribe(sealer.listensOn);
  };
  connection.subscribe(sealer.listensOn, async (sealed) => {
    const plain = await sealer.open(sealed);
    if (plain && open) listener?.message(plain);
  });
  return {
    async send(bytes) {
      if (open) await connection.publish(sealer.sendsOn, await sealer.seal(bytes));
    },
    listen(given) {
      listener = given;
    },
    close() {
      if (!open) return;
      end();
      onClose();
    },
    suspend() {
      if (!open) return;
      end();
      listener?.closed();
    },
  };
}
