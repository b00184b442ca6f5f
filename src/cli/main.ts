import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { version } from '../../package.json';
import { readArguments } from './command';
import { boards } from './commands/boards';
import { exportSite } from './commands/export';
import { list } from './commands/list';
import { rounds } from './commands/rounds';
import { serve } from './commands/serve';
import { words } from './commands/words';
import { commandHelp, generalHelp } from './help';
import { causeOf, complain, Refusal } from './refusal';

const COMMANDS = [serve, exportSite, words, rounds, boards, list];

async function answer(args: string[]): Promise<Iterable<string>> {
  const [first = '', ...rest] = args;
  if (first === '--version' || first === '-v') return [version];
  if (first === 'help') return answer([...rest, '--help']);
  const isNamed = args.length > 0 && !first.startsWith('-');
  const command = isNamed ? COMMANDS.find(({ name }) => name === first) : serve;
  if (!command) {
    const names = COMMANDS.map(({ name }) => name).join(', ');
    throw new Refusal(`There is no command "${first}". The commands are ${names}.`);
  }
  if (args.includes('--help') || args.includes('-h'))
    return isNamed ? commandHelp(command) : generalHelp(COMMANDS);
  return command.run(readArguments(command, isNamed ? rest : args));
}

function refuse(message: string): never {
  complain(message);
  process.exit(1);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has had enough, as `head` does.
  if (error.code === 'EPIPE') process.exit(0);
  refuse(`Cannot write the result: ${causeOf(error)}.`);
});

try {
  for (const line of await answer(process.argv.slice(2))) {
    // A closed pipe is heard of only between turns of the event loop.
    await (process.stdout.write(`${line}\n`) ? setImmediate() : once(process.stdout, 'drain'));
  }
} catch (error) {
  refuse(error instanceof Refusal ? error.message : `Something went wrong: ${causeOf(error)}`);
}
