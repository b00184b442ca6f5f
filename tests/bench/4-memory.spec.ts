import { test } from '../browser/support/test';
import { installBots } from './bots';
import { report } from './table';

const GAMES = ['rain', 'dig', 'cards'];
const WARM_UP_VISITS = 18;
const VISITS = 100;
const SECONDS_A_VISIT = 18;

test.use({ viewport: { width: 640, height: 400 } });

/** Opens a game from the menu, lets its bot play, pressing whatever leads to more play, and goes back. */
async function visit([game, seconds]) {
  const ONWARD =
    /^(Resume|Make It Rain|Next level|Try again|Continue|See summary|Keep playing|Speedrun Mode|Start a new game|Play|Play again)$/;
  const breathe = () => new Promise((resolve) => setTimeout(resolve, 5));
  location.hash = `#/${game}`;
  const giveUpAt = performance.now() + 60_000;
  for (let frames = 0; frames < seconds * 10;) {
    if (performance.now() > giveUpAt) throw new Error(`The bot is stuck at: ${document.body.innerText}`);
    const buttons = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')];
    const wanted = game === 'dig' && window.look()?.outcome ? /^Restart$/ : ONWARD;
    const onward = buttons.find((button) => wanted.test(button.ariaLabel ?? button.textContent.trim()));
    onward?.click();
    if (onward || !window.look() || frames % 10 === 0) await breathe();
    if (onward || !window.look()) continue;
    window.bots[game](1);
    await window.pump(0.1, 10);
    frames++;
  }
  location.hash = '#/';
  while (!document.querySelector('a[href="#/teacher"]')) await breathe();
  // Or the bot would keep the last field, and its screen would be weighed too.
  window.look();
}

/** The bytes of the heap that are the engine's compiled code, which grows as functions run hot. */
async function compiledCodeBytes(cdp) {
  let json = '';
  const gather = ({ chunk }) => (json += chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', gather);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', gather);
  const { snapshot, nodes } = JSON.parse(json);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (types[nodes[node]] === 'code') bytes += nodes[node + fields.indexOf('self_size')];
  }
  return bytes;
}

test('half an hour of play', async ({ page }) => {
  await installBots(page);
  await page.goto('#/');
  const cdp = await page.context().newCDPSession(page);
  async function weigh() {
    // Lets effects, writes and sounds finish.
    await page.waitForTimeout(4000);
    for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
    const { usedSize } = await cdp.send('Runtime.getHeapUsage');
    const data = Math.round((usedSize - (await compiledCodeBytes(cdp))) / 1000);
    return {
      'Heap less compiled code, in KB,': data,
      'DOM nodes': nodes,
      Listeners: jsEventListeners,
    };
  }
  // Each game holds on to one screen once it has been played to an end.
  for (let count = 0; count < WARM_UP_VISITS; count++)
    await page.evaluate(visit, [GAMES[count % 3], SECONDS_A_VISIT]);
  const first = await weigh();
  for (let count = 0; count < VISITS; count++)
    await page.evaluate(visit, [GAMES[count % 3], SECONDS_A_VISIT]);
  for (const [name, last] of Object.entries(await weigh())) {
    report(
      `${name} after 30 minutes and 100 changes of game`,
      (last / first[name] - 1) * 100,
      10,
      '%',
      `${first[name]} to ${last}`,
    );
  }
});
