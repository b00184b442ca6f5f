import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));

export const run = (text) => `<w:r><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;
export const paragraph = (text) => `<w:p>${run(text)}</w:p>`;
export const wordTable = (rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
export const docx = (body) =>
  zip({
    'word/document.xml': `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });

export function sheetData(rows) {
  const cell = (text, row, column) =>
    text && `<c r="${'ABCDEFGHIJ'[column]}${row}" t="inlineStr"><is><t>${escaped(text)}</t></is></c>`;
  const row = (cells, n) =>
    `<row r="${n + 1}">${cells.map((text, at) => cell(text, n + 1, at)).join('')}</row>`;
  return `<sheetData>${rows.map(row).join('')}</sheetData>`;
}

/** Takes each sheet's XML by its name. A sheet named Old is hidden, and one named Chart is a chart. */
export function xlsx(sheets) {
  const names = Object.keys(sheets);
  const tags = names.map(
    (name, n) => `<sheet name="${name}" ${name === 'Old' ? 'state="hidden"' : ''} r:id="r${n}"/>`,
  );
  const kindOf = (name) => (name === 'Chart' ? 'chartsheet' : 'worksheet');
  const links = names.map(
    (name, n) =>
      `<Relationship Type="${OFFICE}/${kindOf(name)}" Target="/xl/${kindOf(name)}s/s${n}.xml" Id="r${n}"/>`,
  );
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${tags.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/${kindOf(name)}s/s${n}.xml`,
        `<${kindOf(name)}>${sheets[name]}</${kindOf(name)}>`,
      ]),
    ),
  });
}
