#!/usr/bin/env node
import { messageOf } from '../engine';
import { run } from './run';

function fail(error: unknown): void {
  // A message may quote what was typed, line breaks and all.
  console.error(`rushlight: ${messageOf(error).replace(/\p{Cc}+/gu, ' ')}`);
  process.exitCode = 1;
}

// A reader such as `head` may close the pipe early, which is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));

run(process.argv.slice(2)).then((text) => process.stdout.write(`${text}\n`), fail);
