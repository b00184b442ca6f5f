// An assignment as a page that needs no host: in a file, in a SCORM package or in embed code.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { assignmentPage } from '../../assignments/embedding';
import type { Opened } from '../../assignments/open-assignment';
import { scormPackage } from '../../assignments/scorm/package';
import { download } from '../kit/download';

export const NOT_FETCHED = 'The game could not be fetched. Go online once, and try again.';

/** Undefined if the game cannot be fetched. */
export async function pageOf({ code, lesson }: Opened, isScorm = false): Promise<string | undefined> {
  const game = await fetch('rain.html')
    .then((response) => response.text())
    .catch(() => '');
  return assignmentPage(game, lesson.title, code, isScorm);
}

export function DownloadButton({ opened, isScorm }: { opened: Opened; isScorm?: boolean }): VNode {
  const { id, title } = opened.lesson;
  const [outcome, setOutcome] = useState('');
  async function save(): Promise<string> {
    setOutcome('Making it…');
    const page = await pageOf(opened, isScorm);
    if (!page) return NOT_FETCHED;
    return isScorm
      ? download(title, '-scorm.zip', 'application/zip', scormPackage(id, title, page))
      : download(title, '.html', 'text/html', page);
  }
  return (
    <div class="row">
      <button class="button filled" onClick={() => save().then(setOutcome)}>
        {isScorm ? 'Download the SCORM package' : 'Download the HTML file'}
      </button>
      <p class="desk-note" role="status">
        {outcome && <span key={outcome}>{outcome}</span>}
      </p>
    </div>
  );
}
