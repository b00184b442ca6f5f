// Stored fields keep the spelling that they were released with, whatever the code now calls them.
import type { Kind } from './types';

function renamed(value: unknown, names: Map<string, string>): unknown {
  if (Array.isArray(value)) return value.map((item) => renamed(item, names));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [names.get(field) ?? field, renamed(inner, names)]),
  );
}

export function asStored({ storedAs }: Kind, data: unknown): unknown {
  return storedAs ? renamed(data, new Map(Object.entries(storedAs))) : data;
}

export function asNamed({ storedAs }: Kind, data: unknown): unknown {
  if (!storedAs) return data;
  return renamed(data, new Map(Object.entries(storedAs).map(([name, stored]) => [stored, name])));
}
