/** Something the user can put right. It ends the command with its message on one line, and status 1. */
export class Refusal extends Error {}

/** One line on standard error, even if a file's name or a word from it holds a line break or a control code. */
export function complain(message: string): void {
  console.error(`rainy-day-arcade: ${message.replace(/\p{Cc}+/gu, ' ')}`);
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of that path is a file, not a folder',
  EEXIST: 'part of that path is a file, not a folder',
  ENAMETOOLONG: 'its name is too long',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** Why a file operation failed, in plain words where there are some. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}
