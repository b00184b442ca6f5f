// An assignment as a page that needs no host: in a file, in a SCORM package or in embed code.
import type { VNode } from 'preact';
import { assignmentPage } from '../../assignments/embedding';
import type { Opened } from '../../assignments/open-assignment';
import { scormPackage } from '../../assignments/scorm/package';
import { FileButton } from '../kit/file-button';

/** Undefined if the game cannot be fetched. */
export async function pageOf({ code, lesson }: Opened, isScorm = false): Promise<string | undefined> {
  const game = await fetch('rain.html')
    .then((response) => response.text())
    .catch(() => '');
  return assignmentPage(game, lesson.title, code, isScorm);
}

export function DownloadButton({ opened, isScorm }: { opened: Opened; isScorm?: boolean }): VNode {
  const { id, title } = opened.lesson;
  async function make(): Promise<BlobPart | undefined> {
    const page = await pageOf(opened, isScorm);
    return page && isScorm ? scormPackage(id, title, page) : page;
  }
  const file = isScorm
    ? ({ label: 'Download the SCORM package', title: `${title} scorm`, type: 'zip' } as const)
    : ({ label: 'Download the HTML file', title, type: 'html' } as const);
  return (
    <div class="row">
      <FileButton {...file} class="filled" make={make} />
    </div>
  );
}
