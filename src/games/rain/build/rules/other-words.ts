const WORDS = `
adjunct aeration aerodynamics agreeable aligner ally ambulant angler antic antics antonymous apart archery
archest archly are astronomic attender automotive autoworker bier biographer bipedal birder capitalist
career carefulness carelessly carroty cater centrality centralize centrist circuity claimant claimer
claimers closer coin coldly collective commandment commutable comport compression concept conclusive concur
conductive confidence confider conformable conformist consequent consignor containment contend contender
cordage correctable correcter correctest corrective coven curer cyclometer darkest deal dealer decal decant
decent decently deduce deduction deeply deer definable deflective deflector deist deistic dejection demographics demotion
dentally describable designation detraction detriment diadem dictation diet dire directive disable
disinterest dismal disposition disruption distend distorter distraction district disunion doer dreamer
dryness ducal duplicity dystonia ejection electable entity epidemics era ere erring estate estimation evener
exist expend expense extraction exurb exurban fairer fairest fallout filler finality firmer fixity formalin
formalist formative former fortuity fortunate fractal fulling fully header headers hemispheric homely
hydrology immersive importable importer impost incentive incisive inclusion incomer indecent induct
inductive infect inference inflect information informer ingrown injection insensate instruction interdiction interest
interface internal internship introspective inventive ionic kinder lemony lesser linger locality locally
loyalest lucre lyre manumit mare marmot masterful mentalist mentally mentor mine misconduct misdeal miser
mite miter mote mutest mythic nonelectric nonentity nonhuman numerate oldish open orate ordeal outfall
outpost outstation overcloud overcome overland overprint overtake packer pandemics parental parterre
partially payable payer pelvis perish person philosophize phobics photometer playact portion portly postal
precisest precision predicate predictive prerecord prescription preservation pretension prevention prevision
primer procure promotion protraction punishable quarreler radiate readopt real realer really redistrict
reelect reemploy refactor refiner refraction reinspect reinvent rely remaster remiss remoter remotest
renominate reorder repaint rephotograph reposition repress reseed reship resonance respectful restate
retraction revert reviser revision ringer rougher seaward sectary sectional semipro serve server shipowner
shipped shorter shortish shyest shyly signaler signally signer sleepover slower smallish socialist sole
special spoonful stater stricter strongly subjection submersion submitter subscriber subscript subvention
subvert sweetest tactics takeover taxidermist telegrapher telegraphic telephoner telephonic telephony teleplay
teleportation teller tender tensest thermally thinker torture tractable tractably transformable transformer translatable
transmigrate transportable transship triage trier trilateral truther turner turnout underact unfix univalve unless
unlike unread unset untruth unwind vacationer venation venerable veneration verbally vertex warder warders weakest weakly
yer yin
`;

/**
 * Real words outside the bank that a word's falling pieces could otherwise spell.
 * After a change to the bank, tests/unit/rain/build-words.test.ts names any to add.
 */
export const OTHER_WORDS = new Set(WORDS.trim().split(/\s+/));
