declare module '*.tsv?columns=0,1,2' {
  const text: string;
  export default text;
}
