import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.ts';
import { contentSecurityPolicy, oneFilePolicy } from './scripts/plugins/content-security-policy.ts';
import { createNotices, noticesInPage } from './scripts/plugins/notices.ts';
import { bankModules } from './scripts/plugins/bank.ts';

const notices = createNotices();

export default defineConfig({
  publicDir: false,
  plugins: [
    bankModules({ isReadOnOpening: true }),
    viteSingleFile(),
    contentSecurityPolicy(oneFilePolicy),
    notices.gather(),
    noticesInPage(notices),
  ],
  build: {
    target: OLDEST_BROWSERS,
    modulePreload: false,
    rolldownOptions: { input: 'rain.html' },
  },
});
