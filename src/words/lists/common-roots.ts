import { isCommonMeaning } from './common-meanings';

/** Often-taught roots and affixes. They tell which column holds the roots; a list may hold any others. */
const COMMON_ROOTS = new Set(
  `ab able acr act ad aer agr alt ambi amphi ambul ami amor anim ann ante anthrop anti aqu arch arium aster
  astr aud aut bell ben bi bibli bio brev cad cand cap capt card carn ced ceed ceive cent cept cert cess chrom
  chron cid circ circum cis civ claim clam clar clin clud clus co cogn com con contra cord corp cosm cracy crat
  cred crypt cur curs cycl de dec dem dent derm di dia dic dict dis doc dom don dorm duc duct dur dyn dys eco
  ego en enn epi equ esth eu ex extra fac fact fect fer fid fin flect flex flor flu fore form fort fract frag
  frater fug ful gam gen geo gnos gon grad gram graph grat grav greg gress hab heli hem hemi hept hetero hex hom
  hydr hyper hypo ible il im inter intra ir ism ist itis ive ize ject jud junct jur jus kilo kin labor lat lect
  leg less lev liber lingu lit liter lith loc log logy loqu luc lum lun macro magn mal man mand mania mar mater
  matr max med mega mem ment merg meta meter metr micr mid migr mill min mis miss mit mob mon morph mort mot
  mov mult mut narr nat naut nav neg neo ness neur noct nom non nov numer nym oct ocul ology omni onym opt orth
  osis ous pac pale pan para pater path patr ped pel pend pens pent peri phil phob phobia phon phot phys plic
  pod pol poli polis poly pon pop port pos post pot pre press prim pro proto pseud psych pter puls pyr quad quart quer
  ques quint re rect reg retro rid rupt san saur sci scop scrib script sect sed semi sens sent sept sequ serv
  sign simil sist sol solv somn son soph spec spect spher spir stat stell strict stru struct sub super sym syn
  tact tain tang techn tect tel temp tempor ten tend term terr tetra theo therm tion tort tox tract trans tri
  trib turb ultra un uni urb vac val ven vent ver verb vers vert vic vict vid vinc vis vit viv voc vok vol volv
  vor zo zoo`.split(/\s+/),
);

/** With or without a joining vowel: "hydr" and "hydro". */
export function isCommonRoot(form: string): boolean {
  return (
    COMMON_ROOTS.has(form) ||
    (form.length > 3 &&
      !isCommonMeaning(form) &&
      /[aeiou]$/.test(form) &&
      COMMON_ROOTS.has(form.slice(0, -1)))
  );
}
