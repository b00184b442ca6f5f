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
    'a table with columns for the student',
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
  [
    'a dash that touches a word with a short definition',
    'TELE: far\nTelephone- handset\nTelescope- spyglass\nBIO: life\nBiology- life science',
    'tele=far=telephone,telescope | bio=life=biology',
  ],
  [
    'definitions with semicolons',
    'Root\tMeaning\tExamples\nmal\tbad\tmalice - spite; ill will; malady - an illness\na\tnot\tatypical - odd; amoral - apart, lacking morals',
    'mal=bad=malice,malady | a=not=atypical,amoral',
  ],
  [
    'all the roots, then all the words',
    'port = carry\nvac = empty\nrupt = break\nOur words\nporter - someone who carries our bags\nvacancy - a room that nobody has taken\ndisruptive - apt to break up a lesson',
    'port=carry=porter | vac=empty=vacancy | rupt=break=disruptive',
  ],
  [
    'a topic, then roots that the bank lacks',
    'Senses: aud = hear, vis = see, tact = touch\nTrees: xyl = wood, phyll = leaf',
    'aud=hear= | vis=see= | tact=touch= | xyl=wood= | phyll=leaf=',
  ],
  [
    'a table that defines its words, and gives no meanings',
    'Word,Root,Definition\nexport,port,to send goods abroad\nvacant,vac,with nobody in it\naudible,aud,loud enough to hear',
    'port==export | vac==vacant | aud==audible',
  ],
  [
    'a column of second spellings',
    'Root,Other spellings,Meaning\nduc,duct,lead\nport,,carry',
    'duc=lead= | duct=lead= | port=carry=',
  ],
  [
    'a second spelling that touches its root',
    'flu(flux) = flow\nxyl(xylo) = wood\nport = carry',
    'flu/flux=flow= | xyl/xylo=wood= | port=carry=',
  ],
  [
    'an ending in brackets, then a meaning in brackets',
    'phot(o) (light): photon\nmar(i) (sea): marine\nport (carry): export',
    'phot/photo=light=photon | mar/mari=sea=marine | port=carry=export',
  ],
  [
    'roots in quotation marks',
    'Root "vac" (empty/free): vacant, vacuum\nRoot "port" (carry): export, import',
    'vac=empty/free=vacant,vacuum | port=carry=export,import',
  ],
  [
    'the old word in brackets',
    'geo (Greek: ge) = earth\nphon (Greek: phone) = sound\naud (Latin: audire) = hear',
    'geo=earth= | phon=sound= | aud=hear=',
  ],
  [
    'several sentences to a line',
    'The root vac means empty. The root mar refers to the sea.\nThe prefixes il, in mean not.',
    'vac=empty= | mar=the sea= | il/in=not=',
  ],
  [
    'examples that a root "is found in"',
    'The root vac means "empty" and is found in vacant.\nThe suffix -ase means used in naming enzymes.',
    'vac=empty=vacant | ase=used in naming enzymes=',
  ],
  [
    'cards with several suffixes on the front',
    '-ant, -ent, -ist\na person who\n-ship, -hood\nstate of\n-less\nwithout',
    'ant/ent/ist=a person who= | ship/hood=state of= | less=without=',
  ],
  [
    'cards with an example after a dash',
    'geo - geology\nearth\nport - export\ncarry\nvis - visible\nsee',
    'geo=earth=geology | port=carry=export | vis=see=visible',
  ],
  [
    'cards that start with a prefix of one letter',
    'a-\nnot\nEx: atypical - odd\nre-\nagain\nEx: rewrite - write again',
    'a=not=atypical | re=again=rewrite',
  ],
  [
    'bare parts with "or" between spellings',
    'Vis- or Vid-\nRupt\nGeo-\nAud\nChron\nPost a Comment',
    'vis/vid== | rupt== | geo== | aud== | chron==',
  ],
  [
    'a table copied with mere spaces',
    'Term Definition Example\nduc to lead; to bring conduct\nport to carry export\ngeo earth geology',
    'duc=to lead; to bring=conduct | port=to carry=export | geo=earth=geology',
  ],
  [
    'columns of spaces, with semicolons in the meanings',
    'sub-     under; below     subway\ntrans-   across; over     transport',
    'sub=under; below=subway | trans=across; over=transport',
  ],
  [
    'an example and its definition after mere spaces',
    'sub- under submarine a boat that dives\npre- before predict to say what will come',
    'sub=under=submarine | pre=before=predict',
  ],
  [
    'a page footer inside a table',
    'Root\tMeaning\tExample\nvac\tempty\tvacant\nOkafor\tSpring\tPage 2\nport\tcarry\texport',
    'vac=empty=vacant | port=carry=export',
  ],
  [
    'terms that share a definition',
    '<dl><dt>duc<dt>duct<dd>lead<dt>port<dd>carry</dl>',
    'duc/duct=lead= | port=carry=',
  ],
  [
    'words that the bank lacks, cut at their root',
    'xyl = wood (xyl-em, xyl-o-graph)\nex- = former (ex-mayor)',
    'xyl=wood=xylem,xylograph | ex=former=ex-mayor',
  ],
  [
    'an arrow after the examples, and a farewell',
    'vac (vacant, vacuum) → empty\nport (import, export) → carry\ngeo (geology, geode)\nHave fun!',
    'vac=empty=vacant,vacuum | port=carry=import,export | geo==geology,geode',
  ],
  [
    'numbers for meanings, on cards',
    'cent\n100\ndec\n10\ntri\nthree\nbi\ntwo',
    'cent=100= | dec=10= | tri=three= | bi=two=',
  ],
  ['a label on a line of its own', 'vac\nMeaning:\nempty\nport\nMeaning:\ncarry', 'vac=empty= | port=carry='],
  [
    'a cut word on a line of its own',
    'tele = far\ntele-scope\ntele-phone\nbio = life',
    'tele=far=telescope,telephone | bio=life=',
  ],
  [
    'a meaning that wraps at a comma',
    'duc = to lead,\nto bring\nport = carry',
    'duc=to lead, to bring= | port=carry=',
  ],
  [
    'a word that is spelled like its root',
    'flex - bend\nFlex - to tighten a muscle\nport - carry',
    'flex=bend=flex | port=carry=',
  ],
  [
    'columns with nothing to say',
    'Prefix,Root,Meaning,Examples\nn/a,port,carry,none\nn/a,vac,empty,vacant',
    'port=carry= | vac=empty=vacant',
  ],
  [
    'numbered meanings',
    'Root,Meaning 1,Meaning 2\nped,foot,child\nsol,sun,alone',
    'ped=foot, child= | sol=sun, alone=',
  ],
  [
    'a label inside the brackets',
    'List 1: vac (meaning: empty)\nvacant, vacuum\nList 2: duc (meaning: lead, bring)\nconduct',
    'vac=empty=vacant,vacuum | duc=lead, bring=conduct',
  ],
  [
    'one example that does not show its root',
    'vac (empty) vacant\nmar (sea) mermaid\nport (carry) export',
    'vac=empty=vacant | mar=sea=mermaid | port=carry=export',
  ],
  [
    'cards written as front and back',
    'Front: vac\nBack: empty (vacant)\nFront: port\nBack: carry (export)',
    'vac=empty=vacant | port=carry=export',
  ],
  [
    'columns of roots under an unknown heading',
    'Idea\tGreek root\tLatin root\nwater\thydr-\taqua-\nfoot\tpod-\tped-',
    'hydr=water= | aqua=water= | pod=foot= | ped=foot=',
  ],
  [
    'meanings under an unknown heading',
    'Root,Origin,What it tells you,Examples\nvac,Latin,empty,vacant\nport,Latin,carry,export',
    'vac=empty=vacant | port=carry=export',
  ],
  [
    'a cell with a week’s roots',
    'Week,Roots,Words\n1,"bio (life), geo (earth)","biome, geode"\n2,"aud = hear; vis = see",vision',
    'bio=life=biome | geo=earth=geode | aud=hear= | vis=see=vision',
  ],
  [
    'words that stand above their roots',
    'Word: vacant\nRoot: vac\nMeaning: empty\nWord: export\nRoot: port\nMeaning: carry',
    'vac=empty=vacant | port=carry=export',
  ],
  [
    'words first, with a sum in brackets',
    'telescope (tele: far + scop: look) - a spyglass\nautograph (auto: self + graph: write) - a signature',
    'tele=far=telescope | scop=look=telescope | auto=self=autograph | graph=write=autograph',
  ],
  [
    'two quoted meanings in a sentence',
    'We are learning spec, which means "look," and ject, meaning "throw."',
    'spec=look= | ject=throw=',
  ],
  [
    'a meaning in brackets that looks like a spelling',
    'NEUR (nerve)\nCARDI (heart)\nDERM (skin)',
    'neur=nerve= | cardi=heart= | derm=skin=',
  ],
  [
    'words cut by plus signs',
    'un- = not (un + kind, un + lock)\n-ful = full of (hope + ful)',
    'un=not=unkind,unlock | ful=full of=hopeful',
  ],
  [
    'words cut by dots, under an unknown heading',
    'Root\tMeaning\tSay it\nbio\tlife\tbi·ol·o·gy\ngeo\tearth\tge·ode',
    'bio=life=biology | geo=earth=geode',
  ],
  [
    'a title that starts like a label',
    'PREFIX STUDY GUIDE\nauto ..... self\nperi ..... around\nultra ..... extremely',
    'auto=self= | peri=around= | ultra=extremely=',
  ],
  [
    'such a title over bare parts',
    'Prefix pretest\n1) anti-\n2) inter-\n3) semi-',
    'anti== | inter== | semi==',
  ],
  [
    'words first, with their origins',
    'Lunar: about the moon. From Latin lun, "moon."\nUrban: about a city. From Latin urb, "city."',
    'lun=moon=lunar | urb=city=urban',
  ],
  [
    'a meaning that ends in its suffix',
    '1. non- not\n2. -y characterized by\n3. ambi- both',
    'non=not= | y=characterized by= | ambi=both=',
  ],
  [
    'a second spelling after "also"',
    'Vid (also vis) = See; video, visible\nFrag (also fract) = Break; fraction',
    'vid/vis=see=video,visible | frag/fract=break=fraction',
  ],
  [
    'a piece of a web page',
    '<main><h1>Root Glossary</h1><dl><dt>rect<dd>straight<dt>serv<dd>to keep</dl></main>',
    'rect=straight= | serv=to keep=',
  ],
  [
    'a card whose example is a meaning elsewhere',
    'Front,Back\nped (pedal),foot\ntri- (tricycle),three\nsaur (dinosaur),lizard',
    'ped=foot=pedal | tri=three=tricycle | saur=lizard=dinosaur',
  ],
  [
    'a first column of kinds',
    'Type\tWord Part\tOrigin\tMeaning\tExamples\nprefix\ta-/an-\tGreek\twithout\tatypical, anarchy\nroot\tpath\tGreek\tfeeling\tapathy, empathy\nroot\them\tGreek\tblood\themoglobin\nsuffix\t-itis\tGreek\tswelling\tarthritis',
    'a/an=without=atypical,anarchy | path=feeling=apathy,empathy | hem=blood=hemoglobin | itis=swelling=arthritis',
  ],
  [
    'examples after "like in"',
    'ped = foot, like in pedal\nman = hand, like in manual',
    'ped=foot=pedal | man=hand=manual',
  ],
  [
    'numbers with a stop and a bracket',
    '1.) Pre -- Before -- Prepare\n2.) Post -- After -- Postwar',
    'pre=before=prepare | post=after=postwar',
  ],
  [
    'a root that is spelled like a word',
    'zoo = animal\ncan = dog\nflor = flower',
    'zoo=animal= | can=dog= | flor=flower=',
  ],
  [
    'a label inside brackets, after a dash',
    'graph - to write, draw (ex: autograph)\npyr - fire (ex: pyre)\ntherm - heat (ex: thermos, thermal)\nloqu - speak\nvoc - to call (ex: vocal)',
    'graph=to write, draw=autograph | pyr=fire=pyre | therm=heat=thermos,thermal | loqu=speak= | voc=to call=vocal',
  ],
  [
    'any sign for an arrow',
    'hydr 👉 water\nterr ► land\nun- >> not\nre->> again',
    'hydr=water= | terr=land= | un=not= | re=again=',
  ],
  [
    'a meaning that is also a label',
    'verb – word: verbal\nonym – name, word: synonym',
    'verb=word=verbal | onym=name, word=synonym',
  ],
  [
    'cut words that hold their meaning',
    'FORM: shape (trans-FORM, uni-FORM)\n-er/-or = one who\n  ex. teach-er, act-or',
    'form=shape=transform,uniform | er/or=one who=teacher,actor',
  ],
  [
    'a column that explains the example',
    'Suffix,Means,Example,Example means\n-tion,act of,tension,tightness\n-or,one who,actor,one who performs',
    'tion=act of=tension | or=one who=actor',
  ],
  [
    'numbered definitions',
    'Root,Meaning,Word 1,Definition 1\nign,fire,ignite,to set alight\nvis,see,visible,in plain sight',
    'ign=fire=ignite | vis=see=visible',
  ],
  [
    'words and definitions in one column',
    'Root,Meaning,Words and definitions\naqua,water,aquarium (a tank for fish)\nmagn,big,magnify (to enlarge)',
    'aqua=water=aquarium | magn=big=magnify',
  ],
  [
    'no heading that names the roots',
    'Name,Tags,Meaning,Examples\nmagn,root,big,magnify\nre-,prefix,again,repay',
    'magn=big=magnify | re=again=repay',
  ],
  [
    'meanings that begin like a spelling',
    'JUNCT join, connect\nCHROM color\n-er, -or a person who',
    'junct=join, connect= | chrom=color= | er/or=a person who=',
  ],
  [
    'bare roots after a label',
    'Roots for the test: phon, geo, meter/metr, graph/gram, ject',
    'phon== | geo== | meter/metr== | graph/gram== | ject==',
  ],
  ['an answer key', '1. What does tract mean? pull\n2. What does bio mean? life', 'tract=pull= | bio=life='],
  ['slides', 'Slide 1\nMORPH\nMeaning: shape\nSlide 2\nTRACT\nMeaning: pull', 'morph=shape= | tract=pull='],
  [
    'quoted meanings in a paragraph',
    'The root aud means "hear." The root flu means "flow."',
    'aud=hear= | flu=flow=',
  ],
  [
    'words first, with a language in the brackets',
    'Igneous: made of melted rock (Latin ign, fire)\nProverb: a wise old saying (Latin verb, word)',
    'ign=fire=igneous | verb=word=proverb',
  ],
  [
    'a page number inside an entry',
    'somn - sleep\nExamples: insomnia,\n1 of 2\nsomnolent\nign - fire',
    'somn=sleep=insomnia,somnolent | ign=fire=',
  ],
  [
    'a label that shows a prefix',
    'Review\nPrefixes: re- again, pre- before, semi- half\nSuffixes: -less without, -ful full of',
    're=again= | pre=before= | semi=half= | less=without= | ful=full of=',
  ],
  [
    'a longer title that starts like a label',
    'ROOT WORD BOOKMARK\nalt ..... high\nclar ..... clear\ngrav ..... heavy',
    'alt=high= | clar=clear= | grav=heavy=',
  ],
  [
    'numbered cards',
    'Card 1\nFront: HEMI- (hemisphere)\nBack: half\nCard 2\nFront: PAN- (panorama)\nBack: all',
    'hemi=half=hemisphere | pan=all=panorama',
  ],
  [
    'defined words after a root that the bank lacks',
    'path (feeling): apathy - not caring\nam (love): amiable - friendly; amateur - one who plays for fun',
    'path=feeling=apathy | am=love=amiable,amateur',
  ],
  [
    'a definition list with examples',
    '-cracy\n:   government by\n:   Examples: democracy\n-graphy\n:   writing about\n:   Examples: biography',
    'cracy=government by=democracy | graphy=writing about=biography',
  ],
  [
    'an origin and a meaning in one bracket',
    'AUD (Latin, "to hear"): audible\nCHRON (Greek, "time"): chronic',
    'aud=to hear=audible | chron=time=chronic',
  ],
  [
    'cards with "like in"',
    'GEO like in geography - earth\nAUTO like in autopilot - self',
    'geo=earth=geography | auto=self=autopilot',
  ],
  [
    'the examples of a one-letter suffix',
    '-est the most (tallest)\n-y having (rainy, salty)',
    'est=the most=tallest | y=having=rainy,salty',
  ],
  [
    'bare roots that are words too',
    'bio, geo, graph, phon, tele, scope',
    'bio== | geo== | graph== | phon== | tele== | scope==',
  ],
  [
    'three quoted meanings in a sentence',
    'We learned that sub- means "under," super- means "above," and inter- means "between."',
    'sub=under= | super=above= | inter=between=',
  ],
  [
    'a teacher’s name over spaced columns',
    'Mrs. Lee\naud hear audio, audible\nport carry import, export',
    'aud=hear=audio,audible | port=carry=import,export',
  ],
  [
    'examples after "as"',
    'sub-: under, as subway, submit\npre-: before, as preview',
    'sub=under=subway,submit | pre=before=preview',
  ],
  [
    'capitals and mere spaces',
    'XYL wood\nVID OR VIS see\nPORT carry\nMIT OR MISS send\nVAC empty\nGEO earth',
    'xyl=wood= | vid/vis=see= | port=carry= | mit/miss=send= | vac=empty= | geo=earth=',
  ],
  [
    'meanings that are spelled like parts',
    'acar (mite)\nport (carry)\nvac (empty)\n-logy, the study of',
    'acar=mite= | port=carry= | vac=empty= | logy=the study of=',
  ],
  [
    'one mark before the meaning and before the example',
    'lev = light, raise = elevate\nport = carry = export',
    'lev=light, raise=elevate | port=carry=export',
  ],
  [
    'remarks after the examples',
    'vac | empty | vacant, vacuum | quite hard\nport | carry | export, import',
    'vac=empty=vacant,vacuum | port=carry=export,import',
  ],
  [
    'bare affixes, one of which could explain another',
    'sub-\n-less\nmand / mend\npre-',
    'sub== | less== | mand/mend== | pre==',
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
  ['dict = say terr', /hold another part/],
  ['dict = dictionary or say', /hold an example/],
  ['dict = spect', /hold another part/],
  ['sub, super = under, over', /several parts/],
  ['bio = an author page', /word of its neighbor/],
  ['dict = say and then ask your child to name some more words', /like a sentence/],
  ['dict = say (tell', /stray marks/],
  ['dict/water = say', /spelling looks like a word/],
])('the line %j is marked, with its source', (line, reason) => {
  const { parts: roots } = readListText(`aud = hear\nbio = life\n${line}\ngeo = earth`);
  expect(roots.flatMap(({ doubt }) => doubt ?? [])).toEqual([
    { reason: expect.stringMatching(reason), source: `Line 3: “${line}”` },
  ]);
});

test.each([
  [
    'a skipped line among the roots',
    'aud = hear\nmade of wood xyl\nbio = life\ngeo = earth',
    /missed.*made of wood xyl/,
  ],
  ['a suffix that a spreadsheet lost', 'Root,Meaning\naud,hear\n#NAME?,without\nbio,life', /missed.*#NAME/],
  [
    'a page of other things',
    `aud = hear\n${Array.from({ length: 30 }, (_, n) => `Bring item ${n} along`).join('\n')}`,
    /Most of the lines/,
  ],
])('%s puts the reading in doubt', (_name, text, doubt) => {
  expect(readListText(text).doubts).toEqual([expect.stringMatching(doubt)]);
});

test.each([
  [
    'a column for each week',
    'Week 1\tWeek 2\nvac - empty\tport - carry\ngeo - earth\taud - hear',
    'Week 1,Week 1,Week 2,Week 2',
  ],
  ['a column of weeks with no heading', 'Week 1\tvac\tempty\nWeek 2\tport\tcarry', 'Week 1,Week 2'],
  ['dates', 'Oct. 6-10\nvac = empty\nOct. 13-17\nport = carry', 'Oct. 6-10,Oct. 13-17'],
  ['months', 'September\nvac = empty\nOctober\nport = carry', 'September,October'],
  ['headings of any name', '## Nature\ngeo = earth\n## Senses\naud = hear', 'Nature,Senses'],
])('%s gives sections', (_name, text, sections) => {
  expect(
    readListText(text)
      .parts.flatMap((root) => root.sections)
      .join(),
  ).toBe(sections);
});
