import type { Row } from './types';

export function rowOf(line: number, cells: string[], separator = '\t'): Row {
  let end = cells.length;
  while (end > 0 && !cells[end - 1]?.trim()) end--;
  return { line, cells, text: cells.slice(0, end).join(separator) };
}

export function lineRows(text: string): Row[] {
  return text.split('\n').map((line, index) => ({ line: index + 1, cells: [line], text: line }));
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell.trim());
}
