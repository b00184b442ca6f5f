/** English words that lists often give as meanings. They keep "son (sound)" from passing for two spellings. */
const COMMON_MEANINGS = new Set(
  `above across after again against air all alone animal around away back bad before believe below bend between
  birth blood body book both break bring build call carry change child circle city close cold color come cut day
  death do down drag earth eat eight empty end equal eye faith false far father fear feel feeling fire first five
  flow fold follow foot four free go god good great half hand hang head hear heart heat hold human hundred join
  judge know land large law lead life light live look love make many measure middle mind moon mother move name
  new night not old one out over people place power pull push put rule run same say sea see self send shape ship
  short skin sleep small sound speak stand star step stone stretch strong sun take teach three through throw time
  together tooth touch true turn two under voice walk war watch water well wise with word work world write year`.split(
    /\s+/,
  ),
);

export function isCommonMeaning(word: string): boolean {
  return COMMON_MEANINGS.has(word);
}
