import { type Command, usageOf } from './command';

const PROGRAM = 'rainy-day-arcade';

export function generalHelp(commands: Command[]): string[] {
  return [
    `Usage: ${PROGRAM} [command] [options]`,
    '',
    ...commands.flatMap((command) => [`  ${usageOf(command)}`, `      ${command.summary}`]),
    '',
    `${PROGRAM} COMMAND --help explains a command's options, and --version gives the version.`,
  ];
}

export function commandHelp(command: Command): string[] {
  const options = Object.entries(command.options).map(
    ([flag, { value, help }]) => `  ${`--${flag} ${value}`.padEnd(14)}${help}`,
  );
  return [`Usage: ${PROGRAM} ${usageOf(command)}`, '', command.summary, ...options];
}
