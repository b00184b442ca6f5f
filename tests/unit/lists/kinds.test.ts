// Each kind of list that is easy to misread, in several shapes.
import { expect, test } from 'vitest';
import { readListText } from '../../../src/words/lists/read-list';
import { brief, warnings } from './readings';

test.each([
  [
    'words with definitions, under roots in capitals',
    'MAL: bad, evil\n1) malice = the wish to do harm\n2) dismal = gloomy\nBENE: good\n1) benefit = a help\n2) benign = harmless',
    'mal=bad, evil=malice,dismal | bene=good=benefit,benign',
  ],
  [
    'words with definitions in brackets, under their roots',
    'Root 1 - rupt (to break)\nerupt (to burst out)\nrupture (a tear)\nRoot 2 - tract (to pull)\ntractor (a farm machine)\nextract (to pull out)',
    'rupt=to break=erupt,rupture | tract=to pull=tractor,extract',
  ],
  [
    'a label, then parts with brackets',
    'Prefixes - anti (against), inter (between), semi (half)\nSuffixes - ful (full of), ness (state of)',
    'anti=against= | inter=between= | semi=half= | ful=full of= | ness=state of=',
  ],
  [
    'a day, then its roots',
    'Monday: geo = earth; therm = heat\nTuesday: hydr = water; aster = star',
    'geo=earth= | therm=heat= | hydr=water= | aster=star=',
  ],
  [
    'a topic, then its roots',
    'Numbers: uni- one, bi- two, tri- three\nBody: ped- foot, man- hand, derm- skin',
    'uni=one= | bi=two= | tri=three= | ped=foot= | man=hand= | derm=skin=',
  ],
  [
    'words first, with a hyphen in the brackets',
    'Biology (bio-life)\nGeology (geo-earth)\nTelephone (tele-far)\nPortable (port-carry)',
    'bio=life=biology | geo=earth=geology | tele=far=telephone | port=carry=portable',
  ],
  [
    'words first, with any mark in the brackets, and roots that the bank lacks',
    'Ornithology (ornith-bird)\nGeology (geo - earth)\nThermal (therm: heat)\nAquatic (aqua, water)',
    'ornith=bird=ornithology | geo=earth=geology | therm=heat=thermal | aqua=water=aquatic',
  ],
  [
    'a table with spaces round one cell',
    'Root,Meaning,Origin,Examples\naud,hear, Latin ,audio\nbio,life,Greek,biology',
    'aud=hear=audio | bio=life=biology',
  ],
  ['slashes between spellings', 'vid / vis\nmit / miss\nport', 'vid/vis== | mit/miss== | port=='],
  [
    'words first, with two parts each',
    '1. microscope [micro: small, scope: look at] a tool for seeing tiny things\n2. autograph [auto: self, graph: write] a signature',
    'micro=small=microscope | scope=look at=microscope | auto=self=autograph | graph=write=autograph',
  ],
  [
    'words first, with the root in a clause',
    'credible: believable; from cred, meaning "believe"\nvacant: empty; from vac, meaning "empty"\ndormant: not active; from dorm, meaning "sleep"',
    'cred=believe=credible | vac=empty=vacant | dorm=sleep=dormant',
  ],
  [
    'words first, between dashes',
    'audience – aud – hear\nvisible – vis – see\ndictate – dict – say\nmanual – man – hand',
    'aud=hear=audience | vis=see=visible | dict=say=dictate | man=hand=manual',
  ],
  [
    'a table of words, with root and meaning in one cell',
    'Word\tRoot and meaning\tDefinition\ninspect\tspect (look)\tto check closely\nreject\tject (throw)\tto turn down\nconstruct\tstruct (build)\tto put together',
    'spect=look=inspect | ject=throw=reject | struct=build=construct',
  ],
  [
    'a table of words with no headings',
    'aquarium\ta tank for fish\taqua\twater\nterrain\ta stretch of land\tterr\tearth\nsolar\tpowered by sunlight\tsol\tsun\nlunar\tseen in the night sky\tluna\tmoon',
    'aqua=water=aquarium | terr=earth=terrain | sol=sun=solar | luna=moon=lunar',
  ],
  [
    'a table with columns for the pupil',
    'No.\tAffix\tType\tWhat does it mean?\tUsed in\tMy drawing\tMastered?\n1\tmis\tprefix\twrongly\tmisread, mistake\t\tyes\n2\table\tsuffix\tcan be done\treadable\t\tno\n3\tsub\tprefix\tunder\tsubway\t\tno',
    'mis=wrongly=misread,mistake | able=can be done=readable | sub=under=subway',
  ],
  [
    'a table with meanings in two languages',
    'Root;Spanish meaning;English meaning;Example\nport;llevar;carry;portable\nvis;ver;see;vision\nscrib;escribir;write;scribble',
    'port=carry=portable | vis=see=vision | scrib=write=scribble',
  ],
  [
    'cards with an example after a colon',
    'chron: chronic\ttime\nphon: telephone\tsound\nmort: mortal\tdeath\nped: pedal\tfoot',
    'chron=time=chronic | phon=sound=telephone | mort=death=mortal | ped=foot=pedal',
  ],
  [
    'cards with "as in" on the front',
    'spec as in spectator - to look\nduct as in conduct - to lead\nfract as in fraction - to break',
    'spec=to look=spectator | duct=to lead=conduct | fract=to break=fraction',
  ],
  [
    'roots in a note home',
    "Dear families,\nOur new roots are 'graph', which means write, and 'phon', which means sound. Next week we add 'meter' (measure).\nThank you!",
    'graph=write= | phon=sound= | meter=measure=',
  ],
  [
    'a sentence for each affix',
    'The prefix re- means again or back (redo, return).\nThe suffix -ology means the study of (biology).\nPre- is a prefix that means before (preview).',
    're=again or back=redo,return | ology=the study of=biology | pre=before=preview',
  ],
  [
    'second spellings after "also" and "or"',
    'scrib (also script): write\nvid (or vis): see\nmit [miss]: send\nced (ceed, cess): go',
    'scrib/script=write= | vid/vis=see= | mit/miss=send= | ced/ceed/cess=go=',
  ],
  [
    'a page heading between a root and its words',
    'Grade 6 Word Study\ncap - head\ncaptain, capital\nloc - place\nGrade 6 Word Study    2\nlocal, locate\nnov - new\nnovel, novice',
    'cap=head=captain,capital | loc=place=local,locate | nov=new=novel,novice',
  ],
  [
    'definitions indented under their terms',
    'ante-\n    before, in front of\npost-\n    after\n-cide\n    killing\n-phobia\n    fear of',
    'ante=before, in front of= | post=after= | cide=killing= | phobia=fear of=',
  ],
  [
    'definitions that start with a colon',
    '# Stems\n\nluc\n: light\n: lucid, translucent\n\nvoc\n: voice, call\n: vocal, advocate',
    'luc=light=lucid,translucent | voc=voice, call=vocal,advocate',
  ],
  [
    'examples cut by dots and hyphens',
    'port = carry: trans·port, port·a·ble\ndict = say: pre-dict, dic-tion-ar-y\nject = throw: re/ject, in/ject',
    'port=carry=transport,portable | dict=say=predict,dictionary | ject=throw=reject,inject',
  ],
  [
    'suffixes with their parts of speech',
    '-tion, -sion (noun) act of: action, tension\n-ous (adj.) full of: joyous, famous\n-ize (verb) to make: realize\n-ly (adv.) in that way: quickly',
    'tion/sion=act of=action,tension | ous=full of=joyous,famous | ize=to make=realize | ly=in that way=quickly',
  ],
  [
    'slashes between root, meaning and words',
    'bell / war / rebel, belligerent\npac / peace / pacify\nurb / city / urban, suburb\nmar / sea / marine',
    'bell=war=rebel,belligerent | pac=peace=pacify | urb=city=urban,suburb | mar=sea=marine',
  ],
  [
    'an example beside the root, under headings',
    'Root\tMeaning\nchron: chronic\ttime\nmort: mortal\tdeath',
    'chron=time=chronic | mort=death=mortal',
  ],
  [
    'headed columns lined up with as many tabs as it took',
    'Root\t\tMeaning\t\tExample\naud\t\t\thear\t\t\taudio\nanthrop\thuman\t\tanthropology',
    'aud=hear=audio | anthrop=human=anthropology',
  ],
  [
    'a running title between a card and its back',
    'Our Word Study Cards\naud\nhear\nport\nOur Word Study Cards\ncarry\nbio\nPage 2\nlife\ngeo\nearth',
    'aud=hear= | port=carry= | bio=life= | geo=earth=',
  ],
  [
    'meanings before their roots, side by side',
    'Meaning\tRoot\tMeaning\tRoot\nhear\taud\tcarry\tport\nlife\tbio\tearth\tgeo',
    'aud=hear= | port=carry= | bio=life= | geo=earth=',
  ],
  [
    'three columns, copied one after another',
    'aud\nport\nbio\nhear\ncarry\nlife\naudio\nimport\nbiology',
    'aud=hear=audio | port=carry=import | bio=life=biology',
  ],
  [
    'JSON with a comment and a comma too many',
    '[\n{"root": "aud", "meaning": "hear"},\n// Week 2\n{"root": "bio", "meaning": "life"},\n]',
    'aud=hear= | bio=life=',
  ],
])('%s is read right, with no warning', (_name, text, expected) => {
  const reading = readListText(text);
  expect([brief(reading).join(' | '), ...warnings(reading)]).toEqual([expected]);
});

test('ordinary vocabulary is refused as such', () => {
  const text =
    'Chapter 3 words\n1. port (n.) a town with a harbor\n2. vessel (n.) a ship\n3. voyage (n.) a long trip\n4. weary (adj.) tired\n5. mast (n.) a pole for a sail\n6. anchor (n.) a weight that holds a boat';
  expect(() => readListText(text)).toThrow(/vocabulary words, not roots/);
});

test.each([
  ['dict = say port carry', /hold another part/],
  ['dict = dictionary or say', /hold an example/],
  ['dict = spect', /like another part/],
  ['dict/water = say', /spelling looks like a word/],
])('the line %j is marked, with its source', (line, reason) => {
  const { roots } = readListText(`aud = hear\nbio = life\n${line}\ngeo = earth`);
  expect(roots.flatMap(({ doubt }) => doubt ?? [])).toEqual([
    { reason: expect.stringMatching(reason), source: `Line 3: “${line}”` },
  ]);
});
