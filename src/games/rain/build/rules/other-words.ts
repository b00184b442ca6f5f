const WORDS = `
adjunct aeration aerodynamics agreeable airway aligner allergist ally ambulant anesthetics angler angularity
antic antics antonymous apart archery archest archly are arguable arguer astronomic attender attractable
automotive autoworker bier biographer bipedal birder bison bookish calligrapher capitalist captivity career
carefulness carelessly carroty cater centrality centralize centrist cheerer circuity claimant claimer
claimers closer cognizable coin coldly collective comedy commandment commutable compass comport composer
compression concept conclusive concur conductive confidence confider conformable conformer conformist
consequent consignor containment contend contender convener cordage correctable correcter correctest
corrective correctly corruption corruptly coven cuber cultivatable curate curer cyclometer darkest deal
dealer decal decant decent decently deduce deduction deeply deepness deer definable deflective deflector
deist deistic dejection delight demographics demotion dentally describable describer designation detraction
detriment diadem dictation diet dire directive disability disable disinter disinterest dismal disport
disposition disruption distend distorter distraction district disunion doer downer dreamer dryness ducal
duplicity dystonia easier ejection electable emery entity epidemics equatable era ere erring estate ester
estimation eta evener exist expend expense exportation exporter extraction exurb exurban fairer fairest
fallout filler finality finest firmer fitful fixity folder formalin formalist formative former fortuity
fortunate fractal freezable fulfill fulling fully gamely gradate graven groundwater headboard header headers
headword hemispheric homely honestest hydrology illuminable imaginable immersive importable importer impost
incentive incisive inclusion incomer indecent induct inductive inexact infect inference inflect inflow
information informer ingrown injection inscriber insensate instruction interdiction interest interface
internal internship interpersonal introspective inventive ionic joyless kinder lemony lesser lessor letdown
letup linger loader locality locally locker loyalest lucre lyre magnate manumit mare marmot masterful
matchlock mentalist mentally mentor miller mine misconduct misdeal miser misstate mite miter mote muter
mutest mythic nationalist nationality nominator nonelectric nonentity nonhuman northeast northwest numerate
oldish open orate ordeal outback outer outfall outpost outstation overcloud overcome overland overprint
overstate overtake overuse owlish packer paleographer pandemics pantheism parental parterre partially
passive pathless payable payer pelvis perish person personality philosophize phobics photometer playable
playact polity portion portly postal precisest precision predicate predictive prerecord prescription
preservation pretension prevention prevision primer procure promotion protraction pseudonymous psychic
punishable quarreler quicker radiate reactive reactor readopt real realer realest really reappear reconnect
recover redesign redistrict reelect reemploy refactor refiner refold refraction reign reinspect reinvent
reload rely remaster remiss remoter remotest renominate reorder repack repaint rephotograph reposition
repress reseed reship resonance respectful restate reteach retie retraction revert reviser revision reward
ringer rougher seaward seawater sectary sectional semipro serve server shipowner shipped shorter shortish
shyest shyly sidearm sideboard signaler signally signer sleepover slower smallish smallness socialist sole
southeast southwest special specification spoonful stater strainer stricter strongly subjection submersion
submitter subscriber subscript subvention subvert sweetest tactic tactics takeover taxidermist telegrapher
telegraphic telegraphy telephoner telephonic telephony teleplay teleportation televise teller tender tensest
tester thermally thinker tonic topside torture tractable tractably transact transformable transformer
translatable transmigrate transportable transporter transship triage trier trilateral trimaran truther
turner turnout underact unfix unfriend unity univalve unless unlike unread unreal unset untruth unusable
unwind vacationer venation venerable venerate veneration verbally vertex viva warden warder warders
waterline waterside weakest weakly weeknight wiser worrier yer yin
`;

/**
 * Real words outside the bank that a word's falling pieces could otherwise spell.
 * After a change to the bank, tests/unit/rain/build-words.test.ts names any to add.
 */
export const OTHER_WORDS = new Set(WORDS.trim().split(/\s+/));

/** Bases that make words so alike, as worrisome and bothersome are, that one is never the rival of another. */
export const ALIKE_BASES = [
  'hazard danger poison',
  'worry bother trouble quarrel tire fear awe',
  'twine lock tangle',
  'thin fine light pure',
  'drift float',
  'front ground head',
  'see sight shadow tell warn',
  'guard custody',
  'serve assist guide attend help',
  'drain leak',
  'treat use behave take print read judge count spell',
  'point way',
  'seen known',
  'pain harm',
  'hope use help',
  'do smart play score shine',
  'perfect accurate correct proper',
  'fall turn grade size hill lift swing',
  'pack wrap load fold roll cover',
  'goose nest hatch',
  'close enclose',
  'topic group heading title',
  'like approve respect agree trust belief',
].map((group) => group.split(' '));
