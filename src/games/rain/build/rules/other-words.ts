const WORDS = `
adjunct aeration aerodynamics agreeable aligner allergist ally ambulant anesthetics angler angularity antic
antics antonymous apart archery archest archly are arguable arguer astronomic attender attractable
automotive autoworker bier biographer bipedal birder bison calligrapher capitalist career carefulness
carelessly carroty cater centrality centralize centrist circuity claimant claimer claimers closer cognizable
coin coldly collective comedy commandment commutable comport composer compression concept conclusive concur
conductive confidence confider conformable conformer conformist consequent consignor containment contend
contender convener cordage correctable correcter correctest corrective correctly corruption corruptly coven
cuber cultivatable curate curer cyclometer darkest deal dealer decal decant decent decently deduce deduction
deeply deer definable deflective deflector deist deistic dejection demographics demotion dentally
describable describer designation detraction detriment diadem dictation diet dire directive disability
disable disinter disinterest dismal disport disposition disruption distend distorter distraction district
disunion doer downer dreamer dryness ducal duplicity dystonia easier ejection electable emery entity
epidemics equatable era ere erring estate ester estimation eta evener exist expend expense exportation
exporter extraction exurb exurban fairer fairest fallout filler finality finest firmer fixity formalin
formalist formative former fortuity fortunate fractal freezable fulling fully gradate graven header headers
hemispheric homely hydrology illuminable imaginable immersive importable importer impost incentive incisive
inclusion incomer indecent induct inductive inexact infect inference inflect information informer ingrown
injection inscriber insensate instruction interdiction interest interface internal internship introspective
inventive ionic kinder lemony lesser lessor letdown letup linger locality locally loyalest lucre lyre
magnate manumit mare marmot masterful mentalist mentally mentor miller mine misconduct misdeal miser mite
miter mote muter mutest mythic nationalist nominator nonelectric nonentity nonhuman numerate oldish open
orate ordeal outer outfall outpost outstation overcloud overcome overland overprint overtake packer
paleographer pandemics pantheism parental parterre partially pathless payable payer pelvis perish person
philosophize phobics photometer playact polity portion portly postal precisest precision predicate
predictive prerecord prescription preservation pretension prevention prevision primer procure promotion
protraction pseudonymous punishable quarreler quicker radiate reactive reactor readopt real realer realest
really redesign redistrict reelect reemploy refactor refiner refraction reign reinspect reinvent rely
remaster remiss remoter remotest renominate reorder repaint rephotograph reposition repress reseed reship
resonance respectful restate retraction revert reviser revision reward ringer rougher seaward sectary
sectional semipro serve server shipowner shipped shorter shortish shyest shyly signaler signally signer
sleepover slower smallish socialist sole special specification spoonful stater strainer stricter strongly
subjection submersion submitter subscriber subscript subvention subvert sweetest tactic tactics takeover
taxidermist telegrapher telegraphic telegraphy telephoner telephonic telephony teleplay teleportation
televise teller tender tensest thermally thinker torture tractable tractably transact transformable
transformer translatable transmigrate transportable transporter transship triage trier trilateral trimaran
truther turner turnout underact unfix unfriend unity univalve unless unlike unread unreal unset untruth
unusable unwind vacationer venation venerable venerate veneration verbally vertex viva warden warder warders
weakest weakly wiser yer yin
`;

/**
 * Real words outside the bank that a word's falling pieces could otherwise spell.
 * After a change to the bank, tests/unit/rain/build-words.test.ts names any to add.
 */
export const OTHER_WORDS = new Set(WORDS.trim().split(/\s+/));
