// Comlink rebuilds what a worker throws as a plain Error. This sends the message for the user, and throws it as a Refusal.
// Both sides of a worker import it.
import { transferHandlers } from 'comlink';
import { messageOf, Refusal } from '../core/refusal';

transferHandlers.set('throw', {
  canHandle: transferHandlers.get('throw')!.canHandle as (thrown: unknown) => thrown is { value: unknown },
  serialize: ({ value }: { value: unknown }) => [messageOf(value), []],
  deserialize(message: string): never {
    throw new Refusal(message);
  },
});
