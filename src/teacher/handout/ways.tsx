// The ways in which work reaches students, each with its steps from the desk to the grade book.
import type { VNode } from 'preact';
import { formProblem } from '../../assignments/form-address';
import { LONGEST_QR_LINK } from '../../assignments/link';
import type { Opened } from '../../assignments/open-assignment';
import { CopyBox } from '../../ui/copy-box';
import { QrCode } from '../../ui/qr-code';
import { Card } from '../kit/card';
import { Fold, Steps } from '../kit/fold';
import { DESK_ICONS } from '../kit/icons';
import { EmbedCode } from './embed-code';
import { DownloadButton } from './one-file';
import { SiteField } from './site-field';

const LONGEST_SAFE_LINK = 2000;
const SCAN_OR_PASTE =
  'Each student ends with a turn-in code. Under Results, press Scan and let them walk past your camera, or paste the codes that they send you.';
const GOOGLE_FORM = [
  'Make one form for the term. Have it collect email addresses, and give it one short question: Code.',
  'Press Publish. Until you do, it takes no responses.',
  'In its ⋮ menu choose Pre-fill form, answer CODE, and copy that link.',
  'Under Edit here, paste it as your form’s address, and hand out the new link. Later assignments keep it.',
];
const UPLOADS = {
  Canvas:
    'Open SCORM in the course menu, upload the zip, and import it as a graded assignment. If SCORM is not there, ask your admin to switch it on.',
  Schoology: 'Choose Add Materials, Add Package, SCORM Package. Then switch on its grading.',
  Moodle: 'Choose Add an activity, SCORM package. Keep “Highest grade” as its grading method.',
  Brightspace: 'In Content, choose New SCORM/xAPI Object, and let it create a grade item.',
};

export interface WayProps {
  opened: Opened;
  /** Where students open the arcade. */
  site: string;
  link: string;
}

function LinkCard({ opened: { lesson }, site, link, children }: WayProps & { children?: VNode }): VNode {
  const fitsQr = link.length <= LONGEST_QR_LINK;
  return (
    <Card title="Send the link" badge={DESK_ICONS.link} class="desk-link">
      <CopyBox label="Assignment link" action="Copy link" text={link} />
      {link.length >= LONGEST_SAFE_LINK && (
        <p class="desk-note">This link is very long, and some apps will cut it short. The file is safer.</p>
      )}
      {children && (
        <div class="desk-beside-qr">
          <div class="stack">{children}</div>
          {fitsQr ? (
            <QrCode text={link} label="QR code of the link" title={lesson.title} correction="low" />
          ) : (
            <p class="quiet">This list is too long for a QR code that scans.</p>
          )}
        </div>
      )}
      <SiteField site={site} />
    </Card>
  );
}

function ByLink(props: WayProps): VNode {
  const { form } = props.opened.assignment;
  const back = form
    ? 'Students press Turn in, and send your form. Paste its whole sheet under Results.'
    : SCAN_OR_PASTE;
  return (
    <LinkCard {...props}>
      <>
        <Steps steps={['Post the link in Classroom or on your class page, or project the QR code.', back]} />
        {formProblem(form) && <p class="desk-note bad">Change your form under Edit. {formProblem(form)}</p>}
        <div>
          <Fold title="Collect the codes with a Google Form">
            <Steps steps={GOOGLE_FORM} />
          </Fold>
          <Fold title="Collect them in Canvas">
            <p>
              Take submissions by Text Entry. Choose Download Submissions, and open that zip under Results.
            </p>
          </Fold>
          <Fold title="Put it inside your class page">
            <EmbedCode {...props} />
          </Fold>
        </div>
      </>
    </LinkCard>
  );
}

function ByLms({ opened, isBrief }: WayProps & { isBrief?: boolean }): VNode {
  return (
    <Card title="Upload it to your LMS" badge={DESK_ICONS.inbox}>
      <p>For Canvas, Schoology, Moodle or Brightspace. It needs no address, form or code.</p>
      <DownloadButton opened={opened} isScorm />
      {!isBrief && (
        <>
          <Steps
            steps={[
              'Upload the zip as it is, without opening it. Set the due date there.',
              'Students open it in the LMS, and each grade appears in its grade book, out of 100.',
              'If the LMS refuses a grade, that student gets a turn-in code. Scan or paste it under Results.',
            ]}
          />
          <Fold title="Where to upload it">
            {Object.entries(UPLOADS).map(([name, steps]) => (
              <p key={name}>
                <b>{name}.</b> {steps}
              </p>
            ))}
            <p class="quiet">No real LMS has been tried, so play it once as a test student.</p>
          </Fold>
        </>
      )}
    </Card>
  );
}

function ByFile({ opened }: WayProps): VNode {
  const share =
    'Put the file on a shared drive or a USB stick. It opens in a computer’s browser, with no internet.';
  return (
    <Card title="Save it as one file" badge={DESK_ICONS.file}>
      <DownloadButton opened={opened} />
      <Steps steps={[share, SCAN_OR_PASTE]} />
    </Card>
  );
}

function OnPaper({ opened: { lesson } }: WayProps): VNode {
  return (
    <Card title="Print it" badge={DESK_ICONS.table}>
      <div class="row">
        <a class="button filled" href={`#/teacher/${lesson.id}/sheet`}>
          Print the study sheet
        </a>
        <a class="button filled" href={`#/teacher/${lesson.id}/quiz`}>
          Print the quiz
        </a>
      </div>
      <Steps
        steps={[
          'Hand out the study sheet, and later the quiz. It has versions A and B, each with a key.',
          'Grade it. Under Results, say who it is for and press Type grades.',
        ]}
      />
    </Card>
  );
}

/** A way's id is stored. */
export const WAYS = [
  { id: 'link', name: 'A link', Way: ByLink },
  { id: 'lms', name: 'The LMS', Way: ByLms },
  { id: 'file', name: 'A file', Way: ByFile },
  { id: 'paper', name: 'Paper', Way: OnPaper },
];

/** Until she has said, the two that most need are at hand. */
export function Undecided(props: WayProps): VNode {
  return (
    <div class="desk-pair">
      <LinkCard {...props} />
      <ByLms {...props} isBrief />
    </div>
  );
}

/** It has no grade to bring back, so there is nothing to ask her. */
export function JustTheGame(props: WayProps): VNode {
  return (
    <>
      <div class="desk-pair">
        <Card title="Save it as one file" badge={DESK_ICONS.file}>
          <p>The whole game. It opens in a computer’s browser, with no internet.</p>
          <DownloadButton opened={props.opened} />
        </Card>
        <Card title="Put it inside your class page" badge={DESK_ICONS.frame}>
          <EmbedCode {...props} />
        </Card>
      </div>
      <LinkCard {...props}>
        <p>It opens straight into the game. There is nothing to turn in.</p>
      </LinkCard>
    </>
  );
}
