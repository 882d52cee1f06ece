/** A problem that the user can act on. It is shown as its message alone. */
export class Failure extends Error {}

/** A command line that makes no sense: exit status 2. */
export class UsageFailure extends Failure {}

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'it is in use by another program',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would pass the size limit',
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  ELOOP: 'its links go round in a circle',
  EEXIST: 'a file is in the way',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

export function fileFailure(verb: string, path: string, error: unknown): Failure {
  return error instanceof Failure
    ? error
    : new Failure(`Cannot ${verb} ${path}: ${causeOf(error)}.`, { cause: error });
}

/** What `work` gives or, if it throws a Failure, what `recover` does. Any other error is a bug, and goes on. */
export function orElse<T, U = undefined>(work: () => T, recover?: (failure: Failure) => U): T | U {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return recover?.(error) as U;
  }
}
