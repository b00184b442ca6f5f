import { cpus } from 'node:os';
import { test } from 'playwright/test';

/** Adds a line to the table. A miss is marked, and fails nothing: times depend on the machine. */
export function report(name, value, most, unit, detail = '') {
  const verdict = most === undefined ? '| ' : `${most}${unit} | ${value <= most ? 'met' : 'MISSED'}`;
  const line = `| ${name} | ${rounded(value)}${unit}${detail && ` (${detail})`} | ${verdict} |`;
  test.info().annotations.push({ type: 'row', description: line });
}

/** A time against its yardstick's, both in milliseconds. */
export function reportRatio(name, ours, yardstick, most) {
  report(name, ours / yardstick, most, '×', `${rounded(ours)} and ${rounded(yardstick)} ms`);
}

function rounded(value) {
  return Number(value.toPrecision(3));
}

export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** A Playwright reporter that prints the table as its rows come in. */
export default class Table {
  onBegin() {
    console.log(`${cpus().length} × ${cpus()[0].model}\n\n| | measured | at most | |\n|---|---|---|---|`);
  }

  onTestEnd({ title }, { annotations, errors }) {
    for (const { type, description } of annotations) if (type === 'row') console.log(description);
    for (const error of errors) console.error(`${title}: ${error.stack}`);
  }

  onError(error) {
    console.error(error.stack);
  }
}
