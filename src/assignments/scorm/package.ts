import { strToU8, zipSync } from 'fflate';
import { escaped } from '../embedding';

const PAGE = 'index.html';

function manifestOf(id: string, title: string): string {
  // XML takes no control character, not even an escaped one.
  const name = escaped(title.replace(/[\p{Cc}\p{Noncharacter_Code_Point}]/gu, ' ').trim() || 'Word parts');
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="rainy-day-arcade-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${name}</title>
      <item identifier="item" identifierref="lesson" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="lesson" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** A SCORM 1.2 zip. It sets no mastery score, by which an LMS would turn a grade into a pass or a fail. */
export function scormPackage(id: string, title: string, page: string): Uint8Array<ArrayBuffer> {
  const files = { 'imsmanifest.xml': strToU8(manifestOf(id, title)), [PAGE]: strToU8(page) };
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}
