import { build, COMMAND, SITE } from './setup/builds.js';

build(SITE);
build(COMMAND);
