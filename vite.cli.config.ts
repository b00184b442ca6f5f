import { defineConfig } from 'vite';
import { createNotices, noticesFile } from './scripts/plugins/notices.ts';
import { bankModules } from './scripts/plugins/bank.ts';

const notices = createNotices();

export default defineConfig({
  publicDir: false,
  plugins: [bankModules(), notices.gather(), noticesFile(notices)],
  // With its libraries inside, the package installs with no network.
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist-cli',
    // Another command may be starting from this folder.
    emptyOutDir: false,
    target: 'node20',
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
