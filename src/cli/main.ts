import { Command } from 'commander';
import { version } from '../../package.json';
import { ListRefusal } from '../files/refusal';
import { listBank } from './commands/bank';
import { boards } from './commands/boards';
import { exportSite } from './commands/export';
import { list } from './commands/list';
import { questions } from './commands/questions';
import { rounds } from './commands/rounds';
import { serve } from './commands/serve';
import { words } from './commands/words';
import { causeOf, complain, Refusal } from './refusal';

const COMMANDS = [serve, exportSite, words, listBank, questions, rounds, boards, list];

function refuse(message: string): never {
  complain(message);
  process.exit(1);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has had enough, as `head` does.
  if (error.code === 'EPIPE') process.exit(0);
  refuse(`Cannot write the result: ${causeOf(error)}.`);
});

const program = new Command('rainy-day-arcade')
  .version(version, '-v, --version')
  .enablePositionalOptions()
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '').trim()) });
const [first, topic] = process.argv.slice(2);
// Were serve always the default, a mistyped command would be taken for its argument.
const isUnnamed = first?.startsWith('-') ?? true;
for (const command of COMMANDS) {
  program.addCommand(command.copyInheritedSettings(program), { isDefault: isUnnamed && command === serve });
}

// Asked for help on no command, commander prints the whole help. Run as a command, it is refused in a line.
const isTopicUnknown =
  first === 'help' && /^\w/.test(topic ?? '') && COMMANDS.every((one) => one.name() !== topic);

await program.parseAsync(process.argv.slice(isTopicUnknown ? 3 : 2), { from: 'user' }).catch((error) => {
  refuse(
    error instanceof Refusal || error instanceof ListRefusal
      ? error.message
      : `Something went wrong: ${causeOf(error)}`,
  );
});
