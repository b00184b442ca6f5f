declare module '*.tsv?columns=0,1,2' {
  const text: string;
  export default text;
}

declare module '*.tsv?columns=0,1,2,3' {
  const text: string;
  export default text;
}

declare module '*.tsv?columns=0' {
  const text: string;
  export default text;
}

declare module '*.tsv?columns=3' {
  const text: string;
  export default text;
}
