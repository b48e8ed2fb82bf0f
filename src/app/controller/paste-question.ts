import { fitsOn } from '../core/editing/areas';
import { brief } from '../core/numbers';
import { unmarked } from '../core/rules/families';
import { sameRule } from '../core/rules/rule';
import type { Found } from '../model/jobs/reading';
import type { Status } from '../model/simulation/status';
import type { Choice } from './dialogs';

export const PASTE_ANSWERS = { switchRule: 'Switch the rule', open: 'Open it instead', paste: 'Paste anyway' };

/** What to ask if a pattern would not be the same where it is pasted. Null if it would. */
export function questionBeforePasting({ world, namesRule, bounds }: Found, here: Status): Choice | null {
  const { switchRule, open, paste } = PASTE_ANSWERS;
  const toOpen = (text: string): Choice => ({ title: 'Open this pattern instead?', text, options: [open, paste] });
  if (bounds && !fitsOn(here.surface, bounds)) {
    return toOpen(`It is ${brief(bounds.width)}×${brief(bounds.height)} cells, and does not fit on this grid.`);
  }
  if (!namesRule) return null;

  const differsOnlyInMarks = sameRule(unmarked(world.rule), unmarked(here.rule));
  if (!differsOnlyInMarks) {
    return toOpen(`It is made for the rule ${world.rule.notation}, and the rule here is ${here.rule.notation}.`);
  }
  const losesMarks = world.pattern.layers !== undefined && world.rule.states > here.rule.states;
  if (!losesMarks) return null;
  return {
    title: `Switch to ${world.rule.notation}?`,
    text: `The pattern has marks that ${here.rule.notation} lacks. Switching keeps them, and your own cells run as before.`,
    options: [switchRule, open, paste],
  };
}
