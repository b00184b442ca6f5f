// npm runs this for a tarball, for an install from git, and after every install in a checkout.
import { buildIfStale, COMMAND, SITE } from './setup/builds.js';
import { hasPackages } from './setup/packages.js';

const { npm_command: command = '', npm_config_omit: omitted = '', NODE_ENV } = process.env;
const isPacking = ['pack', 'publish'].includes(command);
const wantsNoTools = omitted.includes('dev') || NODE_ENV === 'production';

if (isPacking || hasPackages() || !wantsNoTools) [SITE, COMMAND].forEach(buildIfStale);
