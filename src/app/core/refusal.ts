/** Bad input, or a request past a limit. Its message names the cause and is shown to the user as it is. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
}

/** The pattern no longer fits under the memory cap. The universe still holds its last whole generation. */
export class OutOfMemory extends Refusal {}
