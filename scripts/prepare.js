// npm runs this for a tarball, for an install from git, and after every install in a checkout.
import { buildIfStale, COMMAND, SITE } from './setup/builds.js';
import { hasPackages } from './setup/packages.js';

const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '');

// `npm ci --omit=dev` has asked for no build tools.
if (isPacking || hasPackages()) [SITE, COMMAND].forEach(buildIfStale);
