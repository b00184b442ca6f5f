// The package's command, in a checkout: first installs and builds what it needs.
import { buildIfStale, COMMAND, SITE } from './setup/builds.js';

const [command = 'serve'] = process.argv.slice(2);
if (/^(serve$|export$|--port|--host)/.test(command) && !process.argv.includes('--help')) buildIfStale(SITE);
buildIfStale(COMMAND);

// npm moves to the checkout's root, but paths were typed from where the user stands.
if (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(new URL('../dist-cli/main.js', import.meta.url).href);
