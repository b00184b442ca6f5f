import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rosterIn } from '../../../src/teacher/roster/reader/read-roster';
import { writeRoster } from '../../../src/teacher/roster/write-roster';
import { readFileBlocks, readPastedBlocks } from '../../../src/files/read-blocks';

const read = (text, isSwapped = false) => rosterIn(readPastedBlocks(text), isSwapped);
const namesIn = (text, isSwapped = false) => read(text, isSwapped).students.map(({ name }) => name);

test.each([
  ['a column', 'Maya Chen\nBen Okafor\nZoë O’Neil'],
  [
    'a numbered list under titles',
    'Period 3 English\nMs. Rivera, 2026–27\n\n1. Maya Chen\n2) Ben Okafor\n3\tZoë O’Neil\nTotal: 3',
  ],
  ['Last, First', 'Chen, Maya\nOkafor, Ben\nO’Neil, Zoë'],
  ['Last,First under one heading', 'Name\nChen,Maya\nOkafor,Ben\nO’Neil,Zoë'],
  ['notes after the names', 'Chen, Maya, new\nBen Okafor, 7B\nO’Neil; Zoë'],
  ['a printed roster', '1 Chen, Maya 100234 07\n2 Okafor, Ben 100235 07\n3 O’Neil, Zoë 100236 07'],
  ['a copied page of people', 'Students\n3 students\nSort by last name\nMaya Chen\nBen Okafor\nZoë O’Neil'],
  ['a student number', 'Student #\tStudent Name\n101\tMaya Chen\n102\tBen Okafor\n103\tZoë O’Neil'],
  [
    'Classroom’s sheet',
    'Word Wizards\t\t\tJan 8\nFall\t\t\tRoots Quiz\nOPEN CLASSROOM\t\t\t100\nClass average\t\t\t80\nChen\tMaya\tc1@x.example\t90\nOkafor\tBen\to2@x.example\t70\nO’Neil\tZoë\to3@x.example\t',
  ],
  [
    'notes that no name should keep',
    '☐ Maya Chen (IEP)\nb. Ben Okafor - bus 12\nZoë O’Neil*\n* = new\n(empty)\nThanks!',
  ],
  [
    'initials and emails on lines of their own',
    'MC\nMaya Chen\nmc@x.example\nBO\nBen Okafor\nbo@x.example\nZoë O’Neil\nzo@x.example',
  ],
  [
    'quoted addresses',
    '"Chen, Maya" <mc@x.example>, "Okafor, Ben" <bo@x.example>, "O’Neil, Zoë" <zo@x.example>',
  ],
  ['numbers on one line', '1. Maya Chen 2. Ben Okafor 3. Zoë O’Neil'],
  ['headings with asides', 'FName [Required],LName [Required]\nMaya,Chen\nBen,Okafor\nZoë,O’Neil'],
  [
    'columns of spaces',
    '#  Name  Gr\n1  Chen, Maya  06\n2  Okafor, Ben  06\n3  O’Neil, Zoë  06\nMales: 1  Females: 2',
  ],
  [
    'phones and parents',
    'Maya Chen\t555-0101\tLi Wu\nBen Okafor\t555-0102\tAda Diaz\nZoë O’Neil\t555-0103\tPat Holt',
  ],
  ['one line', 'Maya Chen, Ben Okafor, Zoë O’Neil'],
  ['an email’s To', 'Maya Chen <mc@x.example>; Ben Okafor <bo@x.example>; Zoë O’Neil <zo@x.example>'],
  ['names and emails', 'Maya Chen, mc@x.example\nOkafor, Ben\nZoë O’Neil (zo@x.example)'],
  ['two columns with no headings', '101\tMaya\tChen\n102\tBen\tOkafor\n103\tZoë\tO’Neil'],
  ['a Markdown list', '# Room 12\n- Maya Chen\n- Ben Okafor\n- Zoë O’Neil'],
  [
    'Canvas',
    'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"Chen, Maya",1,a1,mc@x.example,ELA 7,9\n"Okafor, Ben",2,a2,bo@x.example,ELA 7,\n"O’Neil, Zoë",3,a3,zo@x.example,ELA 7,8\n"Student, Test",4,,9f2,ELA 7,',
  ],
  [
    'a form that one student sent twice',
    'Timestamp\tWhat is your name?\tNickname\n1/8/2027 9:14\tMaya Chen\tM\n1/8/2027 9:15\tBen Okafor\tB\n1/8/2027 9:16\tmaya chen\tM\n1/8/2027 9:17\tZoë O’Neil\tZ',
  ],
  [
    'a form’s CSV',
    'Timestamp,Name\n1/8/2027 9:14,Maya Chen\n1/8/2027 9:15,Ben Okafor\n1/8/2027 9:16,Zoë O’Neil\n1/8/2027 9:17,Zoë O’Neil',
  ],
  [
    'a report with titles and parents',
    'Hillside School\t\t\nTeacher name:\tMs Rivera\t\nParent name\tSurname\tForename\nLi Chen\tChen\tMaya\nAda Okafor\tOkafor\tBen\nPat O’Neil\tO’Neil\tZoë',
  ],
])('%s', (_layout, text) => {
  expect(namesIn(text)).toEqual(['Maya Chen', 'Ben Okafor', 'Zoë O’Neil']);
});

test('a Classroom export gives its students and their emails, in UTF-8 and UTF-16', async () => {
  const text = readFileSync('tests/fixtures/classes/classroom.csv', 'utf8');
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')]) {
    const { students, skipped } = rosterIn(await readFileBlocks(bytes, 'grades.csv'));
    expect(students.map(({ name, email }) => `${name} ${email}`)).toEqual([
      'Maya Chen mchen@school.example',
      'José Luis Núñez jnunez@school.example',
      "Zoë O'Neil zoneil@school.example",
      'Anna van der Berg aberg@school.example',
    ]);
    expect(skipped).toEqual(['Date', 'Points', 'Class average']);
  }
});

test('odd names are students too', () => {
  const names = ['Sam', 'Sam', 'Sam B.', '=1+1', '王芳', 'Student 7', 'Lena Page', 'Tom Block'];
  expect(namesIn(names.join('\n'))).toEqual(names);
  expect(namesIn('Tom Block\nAnn Lee')).toEqual(['Tom Block', 'Ann Lee']);
  expect(namesIn('King, Jr., Leo')).toEqual(['Leo King Jr.']);
  expect(namesIn('de la Cruz, Ana Sofia')).toEqual(['Ana Sofia de la Cruz']);
  expect(read('Zoë Clark, zoe@x.example').students).toMatchObject([
    { name: 'Zoë Clark', email: 'zoe@x.example' },
  ]);
});

test('the order of two bare columns is hers to say, and sections are kept', () => {
  expect(read('Chen\tMaya\nOkafor\tBen').isOrderUnsure).toBe(true);
  expect(namesIn('Chen\tMaya\nOkafor\tBen', true)).toEqual(['Maya Chen', 'Ben Okafor']);
  expect(read('Name\tPeriod\nAnn Lee\t1\nBo Wu\t2').students.map(({ group }) => group)).toEqual(['1', '2']);
});

test('no names, and too many, are refused with the cause', () => {
  expect(read('Last Name,First Name,Email,Week 1')).toContain('No names');
  expect(read('12\n13')).toContain('No names');
  expect(read('Ann Lee\n'.repeat(1001))).toContain('1,000');
});

test.each([
  'Maya Chen, mc@x.example\nOkafor, Ben',
  'Student\tEmail\tSection\nChen, Maya\tmc@x.example\tPeriod 1\nKing, Jr., Leo\t\tPeriod 2\n=cmd\t\t',
])('a roster that she edits keeps its emails and sections: %#', (text) => {
  const { students } = read(text);
  expect(read(writeRoster(students)).students).toMatchObject(
    students.map(({ name, email, group }) => ({ name, email, group })),
  );
});

test.each([
  ['one under another', 'Period 1\nMaya Chen\nBen Okafor\n\nPeriod 2:\nTom Block'],
  ['as Last, First', 'Period 1\nChen, Maya\nOkafor, Ben\nPeriod 2\nBlock, Tom'],
  ['under headings', '# Period 1\n- Maya Chen\n- Ben Okafor\n# Period 2\n- Tom Block'],
  ['in one table', 'Last\tFirst\nPeriod 1\t\nChen\tMaya\nOkafor\tBen\nPeriod 2\t\nBlock\tTom'],
  ['side by side', 'Period 1\tPeriod 2\nMaya Chen\tTom Block\nBen Okafor\t'],
  [
    'side by side, two columns each',
    'Period 1\t\tPeriod 2\t\nLast\tFirst\tLast\tFirst\nChen\tMaya\tBlock\tTom\nOkafor\tBen\t\t',
  ],
])('classes %s are kept apart', (_layout, text) => {
  expect(read(text).students.map(({ name, group }) => `${group}: ${name}`)).toEqual([
    'Period 1: Maya Chen',
    'Period 1: Ben Okafor',
    'Period 2: Tom Block',
  ]);
});

test('a student with only an email goes by it', () => {
  expect(namesIn('mc@x.example\nbo@x.example')).toEqual(['mc@x.example', 'bo@x.example']);
  expect(namesIn('Name\tEmail\nAnn Lee\tal@x.example\n\tbo@x.example')).toEqual(['Ann Lee', 'bo@x.example']);
});

const FIVE = ['Maya Chen', 'Ben Okafor', 'Zoë O’Neil', 'Leo King', 'Ada Diaz'];

test.each([
  ['boys and girls', 'Girls (3)\nMaya Chen\nBen Okafor\nZoë O’Neil\nBOYS:\nLeo King\nAda Diaz'],
  ['tables and teams', 'Table 1\nMaya Chen\nBen Okafor\nTable B\nZoë O’Neil\nRed Team\nLeo King\nAda Diaz'],
  ['a period, a teacher and a date', `Ms. Rivera\n${FIVE.join('\nPeriod 3\n')}\nMr Holt\nUpdated 9/3/26`],
  ['labels before the names', 'Table 1: Maya Chen, Ben Okafor, Zoë O’Neil\nTable 2: Leo King, Ada Diaz'],
  ['labels in a column', FIVE.map((name) => `Girls\t${name}`).join('\n')],
  ['labels over columns', 'Boys\tGirls\nMaya Chen\tLeo King\nBen Okafor\tAda Diaz\nZoë O’Neil\t'],
  ['labels before rows', 'Table 1\tMaya Chen\tBen Okafor\tZoë O’Neil\nTable 2\tLeo King\tAda Diaz\t'],
  ['a grid', 'Maya Chen\tLeo King\nBen Okafor\tAda Diaz\nZoë O’Neil\t'],
  ['a grid of Last, First', 'Chen, Maya\tKing, Leo\nOkafor, Ben\tDiaz, Ada\nO’Neil, Zoë\t'],
  ['a grid numbered down', '1\tMaya Chen\t4\tLeo King\n2\tBen Okafor\t5\tAda Diaz\n3\tZoë O’Neil\t\t'],
  ['a grid numbered across', '1. Maya Chen\t2. Ben Okafor\n3. Zoë O’Neil\t4. Leo King\n5. Ada Diaz\t'],
  ['a grid spaced out', 'Maya Chen    Leo King\nBen Okafor   Ada Diaz\nZoë O’Neil'],
  ['several to a line', 'Maya Chen, Ben Okafor, Zoë O’Neil,\nLeo King, Ada Diaz'],
  [
    'headings twice',
    'Last\tFirst\tLast\tFirst\nChen\tMaya\tKing\tLeo\nOkafor\tBen\tDiaz\tAda\nO’Neil\tZoë\t\t',
  ],
  ['notes in the next column', FIVE.map((name, at) => `${name}\tSits in the ${'abcde'[at]} row`).join('\n')],
  ['a role beside each', FIVE.map((name) => `${name}\tStudent`).join('\n')],
  ['staff among them', `Name\tRole\nAna Rivera\tTeacher\n${FIVE.join('\tStudent\n')}\tStudent`],
])('a class with %s is its students, all and only', (_layout, text) => {
  expect(namesIn(text)).toEqual(FIVE);
});

test('a seating chart of first names is a student to a seat', () => {
  expect(namesIn('Ben\tMaya\tAl\tJo\nLeo\tZoë\tCy\tDi').join()).toBe('Ben,Leo,Maya,Zoë,Al,Cy,Jo,Di');
});

test('double names, and names that are also words, are whole students', () => {
  expect(namesIn('Garcia Lopez, Maria Jose\nVan Dyke, Mary Ann')).toEqual([
    'Maria Jose Garcia Lopez',
    'Mary Ann Van Dyke',
  ]);
  const names = ['Ela Yilmaz', 'Ann House', 'Tom Row', 'Missy Boys'];
  expect(namesIn(names.join('\n'))).toEqual(names);
});

test('a teacher beside the students, under no heading, is left out, and not in silence', () => {
  const { students, skipped } = read('Maya Chen\tAda Diaz\nBen Okafor\tAda Diaz\nZoë O’Neil\tAda Diaz');
  expect([students.length, skipped]).toEqual([3, ['Ada Diaz']]);
});

const among = (line) => read([...FIVE.slice(0, 2), line, ...FIVE.slice(2)].join('\n')).students[2];

test.each([
  'Ann Lee (ELL) (504)',
  'Ann "Nan" Lee',
  'Ann Lee: nut allergy',
  'Ann Lee 85%',
  'Seat 4: Ann Lee',
  'S1004 Ann Lee',
])('%s is plainly Ann Lee', (line) => {
  expect(among(line).name).toBe('Ann Lee');
  expect(among(line).isDoubted).toBeUndefined();
});

test.each([
  ['Ann Lee IEP', 'Ann Lee', false],
  ['Lee, Ann ELL', 'Ann Lee', false],
  ['Ann Lee new student', 'Ann Lee', false],
  ['Ann Lee aka Nan', 'Ann Lee aka Nan', false],
  ['Mary Ann House', 'Mary Ann House', false],
  ['Star Lee', 'Star Lee', false],
  ['Cher', 'Cher', false],
  ['Car Riders', 'Car Riders', true],
  ['ATTENDANCE', 'ATTENDANCE', true],
  ['Sent from my iPhone', 'Sent from my iPhone', true],
])('%s is put to her', (line, name, isOut) => {
  expect(among(line)).toMatchObject({ line, name, isDoubted: true, isOut });
});

test.each([
  'Will Young\nHunter Green\nMary Ann King\nJosé de la Cruz\nD’Andre Smith-Jones\nLeo King Jr.\nTJ McDonald\nAn Do',
  'ava\nben\nwill',
  'AVA LEE\nCAL DE LA ROSA',
  'Ava\nBen K.\nBen T\nGrace\nMia Rose',
  'Student 1\nStudent 2',
  'Ann Lee 1\nAnn Lee 2',
  '王芳\nمحمد علي\nAnn Lee\nBo Wu\nCy Diaz',
])('plain names are taken as they stand: %j', (text) => {
  expect(read(text).students.map(({ name, isDoubted }) => isDoubted ?? name)).toEqual(text.split('\n'));
});

const FOLDER = 'tests/fixtures/rosters';
const readSample = async (name) => rosterIn(await readFileBlocks(readFileSync(`${FOLDER}/${name}`), name));

test.each(readdirSync(FOLDER).filter((name) => !name.endsWith('.json')))(
  '%s has its right reading',
  async (name) => {
    const { classes } = JSON.parse(
      readFileSync(`${FOLDER}/${name.replace(/\.\w+$/, '.expected.json')}`, 'utf8'),
    );
    const { students } = await readSample(name);
    expect(students.filter(({ isDoubted }) => isDoubted)).toEqual([]);
    expect(students.map((one) => ({ name: one.name, email: one.email || null }))).toEqual(classes[0].pupils);
  },
);

test('a role or a status leaves people out, and says whom', async () => {
  expect((await readSample('02-oneroster-with-parents-and-aides.csv')).skipped).toEqual([
    'Dana Whitcombe (teacher)',
    'Cora Marsh (parent)',
    'Hal Brandt (aide)',
    'Bea Stroud (guardian)',
  ]);
  const { students, skipped } = read(
    'Name\tRole\tStatus\nAnn Lee\tRecorder\tAbsent\nBo Wu\tTimer\tWithdrawn',
  );
  expect([students.length, skipped]).toEqual([1, ['Bo Wu (withdrawn)']]);
});

test.each([
  'Maya,Chen\nBen,Okafor',
  'Maya, Chen\nBen, Okafor',
  'Chen Maya\nOkafor Ben',
  'Chen\tMaya\nOkafor\tBen',
])('%j can be turned round', (text) => {
  expect(read(text).isOrderUnsure).toBe(true);
  expect(namesIn(text, true)).toEqual(['Maya Chen', 'Ben Okafor']);
});

test.each([
  [', ', 1],
  [', ', 8],
  [',', 1],
  [',', 8],
])('two last names and two first names are one student: %j, %i lines', (comma, count) => {
  const marks = [...'abcdefgh'].slice(0, count);
  const text = marks.map((mark) => `Garcia${mark} Lopez${comma}Ana Sofia${mark}`).join('\n');
  expect(namesIn(text)).toEqual(marks.map((mark) => `Ana Sofia${mark} Garcia${mark} Lopez`));
});

test.each([
  ['Period One', 'Second Period'],
  ['Period A', 'B Block'],
  ['P1', 'Per. 2'],
  ['English 7 - Period 1', 'English 7 - Period 2'],
])('%s and %s are classes, above the names or beside them', (one, two) => {
  for (const text of [`${one}\nAnn Lee\n${two}\nBo Wu`, `Ann Lee\t${one}\nBo Wu\t${two}`])
    expect(read(text).students.map(({ name, group }) => [name, group])).toEqual([
      ['Ann Lee', one],
      ['Bo Wu', two],
    ]);
});

test('a student keeps the ids that the roster gave him', () => {
  const idsIn = (text) => read(text).students.map(({ ids }) => ids);
  expect(idsIn('Student,ID,SIS User ID,SIS Login ID,Section\n"Chen, Maya",41,007,mchen,ELA 7')).toEqual([
    { id: '41', sisId: '007', login: 'mchen' },
  ]);
  expect(idsIn('sourcedId,givenName,familyName\nu1,Maya,Chen')).toEqual([{ sisId: 'u1' }]);
  expect(idsIn('ID\tName\n5512\tMaya Chen')).toEqual([{ sisId: '5512' }]);
  expect(idsIn('ID\tStart time\tName\n1\t1/8/27 9:00\tMaya Chen')).toEqual([{}]);
});

test('twins who share an email are two students', () => {
  expect(namesIn('Name\tEmail\nMaya Chen\tli@x.example\nMia Chen\tli@x.example')).toEqual([
    'Maya Chen',
    'Mia Chen',
  ]);
});

test('a last name that the roster gives apart is kept', () => {
  const lastNamesIn = (text) => read(text).students.map(({ lastName }) => lastName);
  expect(lastNamesIn('First\tLast\nAna\tde la Cruz')).toEqual(['de la Cruz']);
  expect(lastNamesIn('Garcia Lopez, Ana\nBen Okafor\nLeo King, Jr.')).toEqual([
    'Garcia Lopez',
    undefined,
    undefined,
  ]);
});
