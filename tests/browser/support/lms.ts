// An LMS made of scorm-again, whose grade book is what has been committed to its server.
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { serveSite } from './site';

const PLAYER = readFileSync('node_modules/scorm-again/dist/scorm12.min.js');

function coursePage(href, id, cmi) {
  return `<!doctype html><meta charset="utf-8"><script src="player.js"></script><script>
    window.API = new Scorm12API({ lmsCommitUrl: 'commit?id=${id}', logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi })});
    window.calls = [];
    for (const name of ['LMSSetValue', 'LMSFinish']) API.on(name, (element) => calls.push(element ?? name));
  </script><body style="margin:0"><iframe src="${href}" style="display:block;border:0;width:100vw;height:100vh"></iframe>`;
}

/** Hosts an uploaded zip. While `isDown`, it takes no commit. */
export async function serveLms(zip) {
  const files = unzipSync(zip);
  const [, href] = /scormtype="sco" href="(.*?)"/.exec(strFromU8(files['imsmanifest.xml']));
  const book = {};
  const lms = { book, files, href, isDown: false };
  const site = await serveSite('dist', (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const id = searchParams.get('id');
    const send = (type, body) => response.setHeader('Content-Type', type).end(body);
    if (pathname === '/player.js') return send('text/javascript', PLAYER);
    if (pathname === '/course') {
      const { suspend_data = '', core: { score = {}, lesson_status = 'not attempted' } = {} } =
        book[id] ?? {};
      const core = { student_id: id, student_name: searchParams.get('name'), score, lesson_status };
      return send('text/html', coursePage(href, id, { suspend_data, core }));
    }
    if (pathname !== '/commit') return send('text/html', files[pathname.slice(1)]);
    return text(request).then((body) => {
      if (!lms.isDown) book[id] = JSON.parse(body).cmi;
      send('application/json', JSON.stringify({ result: !lms.isDown, errorCode: lms.isDown ? 101 : 0 }));
    });
  });
  return Object.assign(lms, site, {
    /** Resolves with the frame that holds the lesson. */
    async launch(page, id, name) {
      await page.goto(`${site.url}course?${new URLSearchParams({ id, name })}`);
      return page.frames()[1];
    },
  });
}
