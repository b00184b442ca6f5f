import { parseArgs } from 'node:util';
import { Refusal } from './refusal';

export interface Given {
  options: Record<string, string | undefined>;
  operand: string;
}

export interface Command {
  name: string;
  summary: string;
  /** The name of the one argument that it needs, such as FILE. */
  operand?: string;
  options: Record<string, { value: string; help: string; isRequired?: boolean }>;
  /** Gives the lines to print. They are asked for only as fast as they are read. */
  run(given: Given): Iterable<string> | Promise<Iterable<string>>;
}

export function usageOf({ name, operand, options }: Command): string {
  const flags = Object.entries(options).map(([flag, { value, isRequired }]) =>
    isRequired ? `--${flag} ${value}` : `[--${flag} ${value}]`,
  );
  return [name, operand, ...flags].filter(Boolean).join(' ');
}

/** Checks the arguments that follow a command's name. */
export function readArguments(command: Command, args: string[]): Given {
  const refusal = (fault: string): Refusal => new Refusal(`${fault} Usage: ${usageOf(command)}`);
  const flags = Object.keys(command.options);
  // Strict parsing has errors of several lines, and refuses `--seed -1`.
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(flags.map((flag) => [flag, { type: 'string' }])),
    strict: false,
    tokens: true,
  });
  const options: Given['options'] = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!flags.includes(name)) throw refusal(`There is no option ${rawName}.`);
    if (!value?.trim() || (!inlineValue && value.startsWith('--')))
      throw refusal(`${rawName} needs a value.`);
    if (name in options) throw refusal(`${rawName} is given twice.`);
    options[name] = value;
  }
  const extra = positionals[command.operand ? 1 : 0];
  if (extra !== undefined) throw refusal(`"${extra}" was not expected.`);
  const missing = flags.find((flag) => command.options[flag]?.isRequired && !(flag in options));
  if (missing) throw refusal(`--${missing} is missing.`);
  const [operand = ''] = positionals;
  if (command.operand && !operand) throw refusal(`${command.operand} is missing.`);
  return { options, operand };
}

export function wholeNumber(flag: string, text: string | undefined, least: number, most: number): number {
  const value = /^\d+$/.test(text ?? '') ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new Refusal(`--${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
}
