import { type ReadonlySignal, signal } from '@preact/signals';
import mqtt from 'mqtt';
import { type Bytes, randomText } from '../../../store';
import { type Broker, hostOf } from './broker';

/** A client of the broker. It keeps trying to connect, unless its password is refused. */
export interface Connection {
  /** With no problem and not connected, the first try is under way. */
  status: ReadonlySignal<{ connected: boolean; problem?: string }>;
  /** Lasts through a reconnection. */
  subscribe(topic: string, listener: (bytes: Bytes) => void): void;
  unsubscribe(topic: string): void;
  /** Resolves when there is room for more. While there is no connection, the message is dropped. */
  publish(topic: string, bytes: Bytes): Promise<void>;
  end(): void;
}

/** MQTT's return codes for a bad user name or password, and for "not authorized". */
const NOT_ADMITTED: unknown[] = [4, 5];

export function connect(broker: Broker): Connection {
  const url = new URL(broker.address);
  const host = hostOf(broker);
  const client = mqtt.connect({
    protocol: url.protocol === 'ws:' ? 'ws' : 'wss',
    hostname: url.hostname,
    port: Number(url.port),
    path: url.pathname + url.search,
    username: broker.user || undefined,
    password: broker.password || undefined,
    clientId: randomText(22),
    keepalive: 15,
    connectTimeout: 8000,
    reconnectOnConnackError: true,
    resubscribe: false,
    timerVariant: 'native',
    // Its cache is 65,536 small buffers, made at the first message.
    writeCache: false,
    // One socket serves every guest, so a long queue for one would hold up the heartbeats of all.
    browserBufferSize: 64_000,
    browserBufferTimeout: 20,
  });
  const status = signal<Connection['status']['value']>({ connected: false });
  const listeners = new Map<string, (bytes: Bytes) => void>();
  const publishing = new Set<() => void>();

  const listenTo = (topic: string): void => {
    client.subscribe(topic, (error) => {
      if (error && client.connected)
        status.value = { connected: false, problem: `${host} does not let this user read “rushlight/#”.` };
    });
  };
  client.on('connect', () => {
    for (const topic of listeners.keys()) listenTo(topic);
    status.value = { connected: true };
  });
  client.on('message', (topic, payload) => listeners.get(topic)?.(new Uint8Array(payload)));
  client.on('error', (error) => {
    if (!('code' in error && NOT_ADMITTED.includes(error.code))) return;
    const problem = broker.user ? 'refused the user name or password' : 'wants a user name and password';
    client.end(true);
    status.value = { connected: false, problem: `${host} ${problem}.` };
  });
  client.on('close', () => {
    // MQTT.js never calls back for a write that the closing cut short.
    for (const done of publishing) done();
    if (client.disconnecting) return;
    status.value = {
      connected: false,
      problem: `Cannot reach ${host}. Check the address and the network, that the broker takes WebSockets on that port, and that this device trusts its certificate.`,
    };
  });

  return {
    status,
    subscribe(topic, listener) {
      listeners.set(topic, listener);
      if (client.connected) listenTo(topic);
    },
    unsubscribe(topic) {
      if (listeners.delete(topic) && client.connected) client.unsubscribe(topic);
    },
    publish: (topic, bytes) =>
      new Promise((resolve) => {
        const done = (): void => {
          publishing.delete(done);
          resolve();
        };
        publishing.add(done);
        // Its types ask for Node's Buffer, and it takes any bytes.
        if (client.connected) client.publish(topic, bytes as never, done);
        else done();
      }),
    end: () => void client.end(!client.connected),
  };
}
