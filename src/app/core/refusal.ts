/** Bad input, or a request past a limit. Its message names the cause and is shown to the user as it is. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
}

/** The pattern no longer fits in an engine. The universe still holds its last whole generation. */
export class OutOfMemory extends Refusal {}

/** It would fit with a higher cap on memory. */
export class PastMemoryCap extends OutOfMemory {}

/** What to tell the user about anything that was thrown. */
export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`;
}
