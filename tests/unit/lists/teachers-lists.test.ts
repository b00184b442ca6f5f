import { expect, test } from 'vitest';
import { readListText } from '../../../src/words/lists/read-list';
import { ListRefusal } from '../../../src/files/refusal';
import { brief, warnings } from './readings';

test.each([
  [
    'a class page with its menu and footer',
    `Mrs. Alder's 5th Grade | Home | PlayerAssignment | Contact
Stems List #4
Test on October 12th
1. ambul (walk) amble, ambulance, somnambulist
2. cide (kill) herbicide, homicide, pesticide
3. omni (all) omnivore, omnipotent
4. pseudo (false) pseudonym, pseudopod
5. ornith (bird) ornithology, ornithopter
© 2019 Powered by Sites`,
    'ambul=walk=amble,ambulance,somnambulist | cide=kill=herbicide,homicide,pesticide | omni=all=omnivore,omnipotent | pseudo=false=pseudonym,pseudopod | ornith=bird=ornithology,ornithopter',
  ],
  [
    'a root of the week',
    `Week of September 9
Root of the week: SPECT
Meaning: to look or see
Words:
inspect – to look at closely
spectator – a person who watches
spectacles – glasses

Week of September 16
Root of the week: PORT
Meaning: to carry
Words:
import – to bring goods in
porter – someone who carries bags`,
    'spect=to look or see=inspect,spectator,spectacles | port=to carry=import,porter',
  ],
  [
    'a table of words, with two kinds of meaning',
    `Word,Part of speech,Definition,Root,Root meaning
benefit,noun,something that helps you,bene,good
benevolent,adj.,kind and giving,bene,good
malady,noun,an illness,mal,bad
chronicle,noun,a record of events in order,chron,time`,
    'bene=good=benefit,benevolent | mal=bad=malady | chron=time=chronicle',
  ],
  [
    'lists of definitions on a web page',
    `<html><body><nav><a>Home</a></nav><h1>Word parts</h1><h2>Number prefixes</h2><dl><dt>mono-</dt><dd>one</dd><dd>monorail, monologue</dd><dt>bi-</dt><dd>two</dd><dd>bicycle, bilingual</dd></dl><h2>Size prefixes</h2><dl><dt>micro-</dt><dd>small</dd><dd>microscope</dd><dt>mega-</dt><dd>large</dd><dd>megaphone</dd></dl></body></html>`,
    'mono=one=monorail,monologue | bi=two=bicycle,bilingual | micro=small=microscope | mega=large=megaphone',
  ],
  [
    'word sums',
    `telescope = tele (far) + scope (see)
photograph = photo (light) + graph (write)
biology = bio (life) + logy (study of)
thermometer = thermo (heat) + meter (measure)`,
    'tele=far=telescope | scope=see=telescope | photo=light=photograph | graph=write=photograph | bio=life=biology | logy=study of=biology | thermo=heat=thermometer | meter=measure=thermometer',
  ],
  [
    'a newsletter',
    `This week we are studying three Latin roots. The root "ject" means to throw, as in eject and reject. The root "tract" means to pull, as in tractor and attract. Finally, "struct" means to build. Please practice at home!`,
    'ject=to throw=eject,reject | tract=to pull=tractor,attract | struct=to build=',
  ],
  [
    'prefixes beside suffixes',
    `Prefix\tMeaning\tExample\tSuffix\tMeaning\tExample
un-\tnot\tunhappy\t-ful\tfull of\tjoyful
re-\tagain\trewrite\t-less\twithout\tfearless
pre-\tbefore\tpreview\t-er\tone who\tteacher
dis-\topposite of\tdislike`,
    'un=not=unhappy | ful=full of=joyful | re=again=rewrite | less=without=fearless | pre=before=preview | er=one who=teacher | dis=opposite of=dislike',
  ],
  [
    'a copied page of flash cards',
    `Terms in this set (5)
Original
anthrop
human; ex. anthropology
biblio
book; ex. bibliography
cardi
heart; ex. cardiac
derm
skin; ex. dermatologist
gastr
stomach; ex. gastric`,
    'anthrop=human=anthropology | biblio=book=bibliography | cardi=heart=cardiac | derm=skin=dermatologist | gastr=stomach=gastric',
  ],
  [
    'medical terms lined up with spaces',
    `Medical terminology, chapter 2
cardi/o      heart          cardiology
nephr/o      kidney         nephritis
hepat/o      liver          hepatitis
oste/o       bone           osteoporosis
-ectomy      surgical removal     appendectomy
-itis        inflammation   arthritis`,
    'cardi/cardio=heart=cardiology | nephr/nephro=kidney=nephritis | hepat/hepato=liver=hepatitis | oste/osteo=bone=osteoporosis | ectomy=surgical removal=appendectomy | itis=inflammation=arthritis',
  ],
  [
    'roots as Markdown headings',
    `# Greek roots

### 1. Chron (time)
*Chronological* - arranged in order of time
*Synchronize* - to happen at the same time

### 2. Phon (sound)
*Telephone* - a device for talking far away
*Symphony* - music for an orchestra

### 3. Geo (earth)
*Geology* - the study of rocks`,
    'chron=time=chronological,synchronize | phon=sound=telephone,symphony | geo=earth=geology',
  ],
  [
    'an index by letter',
    `A
a-, an- not, without (atypical, anonymous)
ab- away from (absent, abduct)
ambi- both (ambidextrous)
B
bene- good (benefit)
bi- two (bicycle)
C
circum- around (circumference)
Back to top`,
    'a/an=not, without=atypical,anonymous | ab=away from=absent,abduct | ambi=both=ambidextrous | bene=good=benefit | bi=two=bicycle | circum=around=circumference',
  ],
  [
    'origins in words',
    `aqua: Latin for "water" (aquarium, aquatic)
terra: Latin for "earth" (terrain)
astro: from the Greek astron, meaning star (astronaut, astronomy)
luna: Latin, moon (lunar)`,
    'aqua=water=aquarium,aquatic | terra=earth=terrain | astro=star=astronaut,astronomy | luna=moon=lunar',
  ],
  [
    'Greek and Latin roots that share a meaning',
    `Unit,Greek root,Latin root,Meaning,English words
1,hydr,aqua,water,"hydrant, aquarium"
1,geo,terr,earth,"geology, terrain"
2,pod,ped,foot,"tripod, pedal"`,
    'hydr=water=hydrant | aqua=water=aquarium | geo=earth=geology | terr=earth=terrain | pod=foot=tripod | ped=foot=pedal',
  ],
  [
    'words with their parts of speech',
    `Lesson 7
VID/VIS — "see"
video (n.) a recording of moving pictures
visible (adj.) able to be seen
revise (v.) to look over again
MIT/MISS — "send"
transmit (v.) to send across
mission (n.) a job that one is sent to do`,
    'vid/vis=see=video,visible,revise | mit/miss=send=transmit,mission',
  ],
  [
    'meanings first',
    `water - aqua, hydr
earth - geo, terr
light - photo, luc
time - chron, temp`,
    'aqua/hydr=water= | geo/terr=earth= | photo/luc=light= | chron/temp=time=',
  ],
  [
    'words cut into columns',
    `Word\tPrefix\tRoot\tSuffix
transportation\ttrans-\tport\t-ation
invisible\tin-\tvis\t-ible
predictable\tpre-\tdict\t-able`,
    'trans==transportation | port==transportation | ation==transportation | in==invisible | vis==invisible | ible==invisible | pre==predictable | dict==predictable | able==predictable',
  ],
  [
    'labels and sentences',
    `Root: cred Meaning: believe
Example: credible Sentence: The witness was credible.
Root: fid Meaning: faith, trust
Example: confide Sentence: I confide in my sister.
Root: ver Meaning: true
Example: verify Sentence: Please verify your answer.`,
    'cred=believe=credible | fid=faith, trust=confide | ver=true=verify',
  ],
  [
    'several to a line',
    `un = not; re = again; pre = before
mis = wrong / dis = not / non = not`,
    'un=not= | re=again= | pre=before= | mis=wrong= | dis=not= | non=not=',
  ],
  [
    'examples with definitions',
    `Root Word  Origin  Meaning  Examples and Definitions
ab/s  Latin  away  abrupt - sudden; absent - not here
acri  Latin  bitter  acrid - sharp in smell; acrimony - bitterness`,
    'ab/abs=away=abrupt,absent | acri=bitter=acrid,acrimony',
  ],
  [
    'cards, back first',
    `hear
aud
carry
port
write
scrib
life
bio`,
    'aud=hear= | port=carry= | scrib=write= | bio=life=',
  ],
  [
    'roots hidden in brackets',
    `audible: aud means hear
portable: port means carry
1. Biology (bio-life) the study of living things
2. Geology (geo-earth) the study of rocks`,
    'aud=hear=audible | port=carry=portable | bio=life=biology | geo=earth=geology',
  ],
  [
    'weeks within units',
    `Unit 1
Week 1
bio - life - Ex: biology - the study of life
graph - write - Ex: autograph - a signature
Week 2
tele - far
Unit 2
Week 1
Prefixes
sub - under
Suffixes
less - without`,
    'bio=life=biology | graph=write=autograph | tele=far= | sub=under= | less=without=',
  ],
])('%s is read right, with no warning', (_name, text, expected) => {
  const reading = readListText(text);
  expect(brief(reading).join(' | ')).toBe(expected);
  expect(warnings(reading)).toEqual([]);
});

test.each([
  [
    'a matching exercise',
    `Match each root to its meaning.
1. aud ____ a. light
2. photo ____ b. water
3. hydr ____ c. hear
4. geo ____ d. life
5. bio ____ e. earth`,
  ],
  [
    'spelling words',
    `Spelling list 14: the roots dict and spect
predict
dictionary
verdict
contradict
inspect
respect
spectator`,
  ],
  [
    'short vocabulary words',
    `Word\tDefinition
abundant\tmore than enough
brisk\tquick and lively
cautious\tcareful
dwell\tto live in a place
eager\twanting very much`,
  ],
  ['garbled text', 'aud = hear\ntect â€“ cover â€“ protÃ©gÃ©, protect\nbio = life'],
  ['meanings one row out', 'aud\tlife\nbio\tcarry\nport\tearth\ngeo\thear'],
  ['a sentence for a meaning', 'aud = hear\ntele = a tool that we use for looking at the stars'],
])('%s is refused or flagged', (_name, text) => {
  let reading;
  try {
    reading = readListText(text);
  } catch (error) {
    return expect(error).toBeInstanceOf(ListRefusal);
  }
  expect(warnings(reading)).not.toEqual([]);
});

test('hyphens and labels give kinds, and headings give sections', () => {
  const { parts: roots } = readListText(
    'Our Year\nUnit 1\nWeek 1\naud- hear\nre- again\n-struct- build\nUnit 2\nWeek 1\nSuffixes\nless = without\nWeek 2\nbio = life',
  );
  expect(roots.map(({ kind, sections }) => `${kind} ${sections}`)).toEqual([
    'undefined Unit 1 · Week 1',
    'prefix Unit 1 · Week 1',
    'undefined Unit 1 · Week 1',
    'suffix Unit 2 · Week 1',
    'undefined Unit 2 · Week 2',
  ]);
});
