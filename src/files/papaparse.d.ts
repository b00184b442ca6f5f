// The package's usual types bring in all of Node's, which pure code must not see.
declare module 'papaparse/papaparse.min.js' {
  export type Cell = string | number | undefined;

  const Papa: {
    parse(text: string, config: { delimiter: string; newline: '\n' }): { data: string[][] };
    unparse(rows: Cell[][], config: { quotes(cell: Cell): boolean; escapeFormulae: RegExp }): string;
  };
  export default Papa;
}
