// Bundled, and run in a process of its own: `node readers.cjs READER FILE` prints what came of reading the file.

import { openAsBlob, readFileSync } from 'node:fs';
import { oddsOf, parseNotation, plainNote, Refusal, refuse } from '../../src/engine';
import { readBackup, refuseOversized } from '../../src/store/backup-file';
import { FORMAT } from '../../src/store/format';
import { readParcel } from '../../src/sync/exchange/rules/parcel';
import { MESSAGE_BYTES } from '../../src/sync/link/channel';
import { readMessage } from '../../src/sync/link/messages';
import { LIMITS, Wire } from '../../src/sync/link/wire';
import { readCode } from '../../src/sync/transports/link-code';
import { textOfFile, unpack } from '../../src/sync/transports/parcel-text';
import { addFrame } from '../../src/sync/transports/qr-frames';
import { parseNote } from '../../src/tools/notes/rules/parse';
import { READ_LIMIT } from '../../src/tools/tables/rules/read/decode';
import { readTables } from '../../src/tools/tables/rules/read/recognise';

/** Sends the bytes to a GM's device as one message. */
function overWire(bytes: Uint8Array) {
  const nothing = () => {};
  let receive: (frame) => void;
  const channel = { send: async () => {}, close: nothing, listen: ({ message }) => (receive = message) };
  const listener = { message: readMessage, refused: refuse, gap: nothing, beat: nothing, closed: nothing };
  new Wire(channel, LIMITS.gm, listener).start();
  const piece = MESSAGE_BYTES - 5;
  for (let at = 0; at < bytes.length; at += piece) {
    const frame = Buffer.concat([Buffer.alloc(5), bytes.subarray(at, at + piece)]);
    frame[0] = (at ? 0 : 1) | (at + piece < bytes.length ? 0 : 2);
    frame.writeUInt32BE(at / piece, 1);
    receive(frame);
  }
}

const text = (path: string) => readFileSync(path, 'utf8');

/** Each reads a file as its screen does. */
const READERS = {
  async backup(path) {
    const file = await openAsBlob(path);
    refuseOversized(file.size);
    await readBackup(await file.text());
  },
  parcel: async (path) => readParcel(await unpack(await textOfFile(await openAsBlob(path))), FORMAT),
  async table(path) {
    const file = await openAsBlob(path);
    readTables(new Uint8Array(await file.slice(0, READ_LIMIT).arrayBuffer()), 'File');
  },
  message: (path) => overWire(readFileSync(path)),
  code: (path) => readCode(text(path)),
  frame: (path) => addFrame(undefined, text(path)),
  dice: (path) => parseNotation(text(path)),
  odds: (path) => oddsOf(parseNotation(text(path)).term),
  note(path) {
    plainNote(text(path));
    const tokens = parseNote(text(path));
    if (tokens.length === 1 && tokens[0].raw === text(path) && tokens[0].type === 'paragraph')
      refuse('Shown without Markdown.');
  },
};

export type Reader = keyof typeof READERS;

async function main([reader, path]: string[]) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  let refusal: string | undefined;
  try {
    await READERS[reader](path);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = error.message;
  }
  const ms = performance.now() - start;
  const { user, system } = process.cpuUsage(used);
  const processorMs = (user + system) / 1000;
  console.log(JSON.stringify({ refusal, ms, processorMs, megabytes: process.resourceUsage().maxRSS / 1024 }));
  process.exit();
}

void main(process.argv.slice(2));
