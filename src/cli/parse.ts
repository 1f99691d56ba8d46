import { parseArgs } from 'node:util';
import { grouped, refuse } from '../engine';
import type { Arguments, Command } from './command';

const ARGUMENT_LIMIT = 1000;

export function parse(command: Command, args: string[]): Arguments {
  if (args.some((arg) => arg.length > ARGUMENT_LIMIT)) {
    refuse(`An argument can be at most ${grouped(ARGUMENT_LIMIT)} characters long.`);
  }
  const known = new Map(Object.entries(command.options));
  const options = Object.fromEntries(
    [...known].map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' } as const]),
  );
  // Not strict, as Node's own messages run to several lines.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const see = `See rushlight ${command.name} --help.`;
  const values: Arguments['values'] = {};
  const switches = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, value, rawName } = token;
    const option = known.get(name) ?? refuse(`${command.name} has no option ${args[token.index]}. ${see}`);
    if (!option.value) {
      if (value !== undefined) refuse(`${rawName} takes no value. ${see}`);
      switches.add(name);
    } else if (!value || (!token.inlineValue && value.startsWith('--'))) {
      refuse(`${rawName} needs a value. ${see}`);
    } else values[name] = value;
  }
  const extra = positionals[command.operand ? 1 : 0];
  if (extra !== undefined) refuse(`Did not expect "${extra}". Put quotes round anything with spaces. ${see}`);
  if (command.operand && !command.operand.startsWith('[') && !positionals[0])
    refuse(`${command.name} needs ${command.operand}. ${see}`);
  return { operand: positionals[0] ?? '', values, switches };
}
