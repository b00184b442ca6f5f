// The package's usual types bring in all of Node's, which pure code must not see.
declare module 'papaparse/papaparse.min.js' {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: '\n' },
    ): { data: string[][]; errors: unknown[] };
  };
  export default Papa;
}
