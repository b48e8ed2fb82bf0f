// Engines whose planes take the form that a test asks for, whatever the clock says.
import { Engine } from '../app/core/engine/engine';
import type { Form } from '../app/core/engine/tree/pacer';

/** `formOfTurn` is asked before each turn, and a turn is as short as it can be. Where tiles do not fit, the tree goes. */
export function engineWithForms(formOfTurn: () => Form, memoryMb?: number): Engine {
  let forfeited = false;
  const pacer = {
    turn: () => ({ form: forfeited ? 'tree' : formOfTurn(), ms: 0, adoptsTiles: true }),
    record: () => (forfeited = false),
    forfeit: () => (forfeited = true),
  };
  return new Engine({ memoryMb, newPacer: () => pacer });
}
