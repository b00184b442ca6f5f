import type { VNode } from 'preact';
import { CopyBox } from '../../ui/copy-box';
import { iframeSnippet } from '../../assignments/embedding';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';

const STEPS = [
  [
    'Google Classroom',
    'Make one Google Form for the term, which collects email addresses and has one short question: Code.',
    'In its ⋮ menu choose Pre-fill form, answer CODE, and copy that link. Put it under Edit here, as your form’s address.',
    'In Classwork, choose Create, then Assignment. Under Attach, choose Link and paste this assignment’s link.',
    'Students press Turn in. Copy the form’s whole sheet, and paste it at the desk.',
  ],
  [
    'Google Sites',
    'Choose Insert, then Embed, then Embed code.',
    'Paste the embed code, and choose Next and Insert.',
    'Drag the frame tall. Add the link too, as a frame may not keep a game.',
  ],
  [
    'Canvas',
    'Edit a page or an assignment, and open the HTML editor (</>).',
    'Paste the embed code, and save.',
    'Take turn-in codes by Text Entry.',
  ],
];

export function EmbedCard({ link, title }: { link: string; title: string }): VNode {
  return (
    <Card title="Put it on your class page" badge={DESK_ICONS.frame} class="desk-embed">
      <CopyBox label="Embed code" action="Copy embed code" text={iframeSnippet(link, title)} />
      <div>
        {STEPS.map(([name, ...steps]) => (
          <details key={name}>
            <summary>{name}</summary>
            <ol>
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </details>
        ))}
      </div>
    </Card>
  );
}
