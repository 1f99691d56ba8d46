import { version } from '../../package.json';
import { listed, refuse } from '../engine';
import type { Command } from './command';
import { helpFor, overview } from './help';
import { parse } from './parse';

const byFile = import.meta.glob<Command>('./commands/*.ts', { eager: true, import: 'command' });
const COMMANDS = Object.values(byFile).sort((a, b) => a.order - b.order);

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
  const command = commandCalled(named ? first : 'serve');
  if (args.includes('--help') || args.includes('-h')) return named ? helpFor(command) : overview(COMMANDS);
  if (args.includes('--version') || args.includes('-v')) return version;
  const given = parse(command, named ? rest : args);
  const { text, json } = await command.run(given);
  return given.switches.has('json') ? JSON.stringify(json, null, 2) : text;
}
