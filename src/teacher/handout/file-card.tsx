import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { assignmentPage } from '../../assignments/embedding';
import type { Opened } from '../../assignments/open-assignment';
import { Card } from '../kit/card';
import { download } from '../kit/download';
import { DESK_ICONS } from '../kit/icons';

export function FileCard({ opened: { code, lesson } }: { opened: Opened }): VNode {
  const [outcome, setOutcome] = useState('');
  async function save(): Promise<void> {
    const game = await fetch('rain.html')
      .then((response) => response.text())
      .catch(() => '');
    const page = assignmentPage(game, lesson.title, code);
    setOutcome(
      page
        ? await download(lesson.title, '.html', 'text/html', page)
        : 'The game could not be fetched. Go online once, and try again.',
    );
  }
  return (
    <Card title="Save it as one file" badge={DESK_ICONS.file}>
      <p class="quiet">
        The whole assignment, with all of its steps. It opens in a computer’s browser with no internet, from a
        shared drive or a USB stick.
      </p>
      <button class="button" onClick={save}>
        Download the HTML file
      </button>
      <p class="desk-note" role="status">
        {outcome && <span key={outcome}>{outcome}</span>}
      </p>
    </Card>
  );
}
