import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import mqtt from 'mqtt';
import { freePort } from '../support/free-port';

export const USER = 'table';
export const PASSWORD = 'tallow and twine';

/** A real broker on a loopback port of its own, set up as docs/relay.md says: a certificate and a password. */
export class Mosquitto {
  /** All that it has logged, which names every client and topic. */
  log = '';
  private process?: ChildProcess;

  private constructor(
    private readonly folder: string,
    readonly port: number,
  ) {}

  static async create(folder: string) {
    mkdirSync(folder, { recursive: true });
    const run = (command: string, args: string[]) =>
      execFileSync(command, args, { cwd: folder, stdio: 'pipe' });
    run('openssl', [
      ...'req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem'.split(' '),
      ...['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'],
    ]);
    run('mosquitto_passwd', ['-c', '-b', 'passwords', USER, PASSWORD]);
    const port = await freePort();
    const settings = [
      // Mosquitto 2.0.11 does not start with WebSockets alone.
      'listener 0 mqtt.sock',
      ...[`listener ${port} 127.0.0.1`, 'protocol websockets', 'socket_domain ipv4'],
      ...['certfile cert.pem', 'keyfile key.pem', 'password_file passwords'],
      ...[`user ${userInfo().username}`, 'log_type all'],
    ];
    writeFileSync(join(folder, 'relay.conf'), `${settings.join('\n')}\n`);
    return new Mosquitto(folder, port);
  }

  get host() {
    return `127.0.0.1:${this.port}`;
  }

  get address() {
    return `wss://${this.host}`;
  }

  private get certificate() {
    return readFileSync(join(this.folder, 'cert.pem'));
  }

  /** The argument that has Chromium trust this one certificate. */
  get trust() {
    const key = new X509Certificate(this.certificate).publicKey.export({ type: 'spki', format: 'der' });
    return `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`;
  }

  async start() {
    // Debian keeps it off a plain user's PATH.
    const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
    const broker = spawn('mosquitto', ['-c', 'relay.conf'], { cwd: this.folder, env });
    this.process = broker;
    await new Promise((resolve, reject) => {
      broker.on('error', (error) =>
        reject(new Error(`Install Mosquitto to run this test: ${error.message}`)),
      );
      broker.on('exit', () => reject(new Error(`Mosquitto stopped:\n${this.log}`)));
      broker.stderr.on('data', (text) => {
        this.log += text;
        if (/ running/.test(text)) resolve(undefined);
      });
    });
  }

  async stop() {
    const broker = this.process;
    this.process = undefined;
    if (broker?.kill()) await once(broker, 'exit');
  }

  /** Another user of the broker, who has its password and no key. It stays through a restart. */
  async subscriber() {
    const client = await mqtt.connectAsync(this.address, {
      ...{ username: USER, password: PASSWORD, ca: this.certificate, reconnectPeriod: 100 },
    });
    const heard: { topic: string; payload: Buffer }[] = [];
    client.on('message', (topic, payload) => heard.push({ topic, payload }));
    await client.subscribeAsync('#');
    return { client, heard };
  }
}
