import { version } from '../../package.json';
import { refuse } from '../engine/refusal';
import { listed } from '../engine/words';
import type { Command } from './command';
import { deal } from './commands/deal';
import { muster } from './commands/muster';
import { odds } from './commands/odds';
import { roll } from './commands/roll';
import { serve } from './commands/serve';
import { tables } from './commands/tables';
import { helpFor, overview } from './help';
import { parse } from './parse';

const COMMANDS: readonly Command[] = [serve, roll, odds, muster, deal, tables];

function commandCalled(name: string): Command {
  const names = COMMANDS.map((command) => command.name);
  return (
    COMMANDS[names.indexOf(name)] ?? refuse(`There is no command "${name}". Try ${listed(names, 'or')}.`)
  );
}

/** Runs a command line, and gives what it prints. */
export async function run(args: string[]): Promise<string> {
  const [first, ...rest] = args;
  if (first === 'help') return rest[0] ? helpFor(commandCalled(rest[0])) : overview(COMMANDS);
  const named = first !== undefined && !first.startsWith('-');
  const command = named ? commandCalled(first) : serve;
  if (args.includes('--help') || args.includes('-h')) return named ? helpFor(command) : overview(COMMANDS);
  if (args.includes('--version') || args.includes('-v')) return version;
  const given = parse(command, named ? rest : args);
  const { text, json } = await command.run(given);
  return given.switches.has('json') ? JSON.stringify(json, null, 2) : text;
}
