import { description } from '../../package.json';
import type { Command } from './command';

function columns(rows: [name: string, help: string][]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, help]) => `  ${name.padEnd(width)}  ${help}`).join('\n');
}

function usage({ name, operand }: Command): string {
  return operand ? `${name} ${operand}` : name;
}

export function helpFor(command: Command): string {
  const options = Object.entries(command.options).map(([name, { value, help }]): [string, string] => [
    value ? `--${name} ${value}` : `--${name}`,
    help,
  ]);
  return `Usage: rushlight ${usage(command)} [options]\n\n${command.help}.\n\nOptions:\n${columns(options)}`;
}

export function overview(commands: readonly Command[]): string {
  return [
    'Usage: rushlight [command] [options]',
    `${description}.`,
    `Commands:\n${columns(commands.map((command) => [usage(command), command.help]))}`,
    `Options:\n${columns([
      ['-h, --help', 'Show this, or after a command, its options and limits'],
      ['-v, --version', 'Show the version'],
    ])}`,
  ].join('\n\n');
}
