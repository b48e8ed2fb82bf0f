// The form in which the kernels run a rule file, or a rule with marks.
import { TreeTooLarge } from './diagram';
import type { HistoryRule, TreeRule } from './rule';
import { transitionsOf } from './rule-file';
import { listOf, type RuleList } from './rule-list';
import { tableOf } from './rule-table';
import { fromNothing, historyTree, listedTree, type RuleTree, tableTree } from './rule-tree';

const RULES_KEPT = 8;
const known = new Map<string, RuleTree | RuleList>();

/** A table whose transitions times its states pass this is not tried as a tree, which would take seconds to fail. */
const MOST_FOR_TREE = 2 ** 21;

/** It refuses a rule file that has a fault, or is too large. */
export function compiled(rule: TreeRule | HistoryRule): RuleTree | RuleList {
  const form = known.get(rule.key) ?? (rule.kind === 'history' ? historyTree(rule) : compiledFile(rule));
  if (known.set(rule.key, form).size > RULES_KEPT) known.delete(known.keys().next().value!);
  return form;
}

/** Whether an empty cell among empty cells comes to life. */
export function fillsEmptiness(rule: TreeRule): boolean {
  const form = compiled(rule);
  return ('rows' in form ? form.fromNothing : fromNothing(form)) !== 0;
}

/** A tree is far quicker to run. With many states it can be too large, and the table then stays a list. */
function compiledFile(rule: TreeRule): RuleTree | RuleList {
  const section = transitionsOf(rule);
  if (!section.isTable) return listedTree(rule, section);
  const table = tableOf(rule, section);
  try {
    if (table.transitions.length * rule.states <= MOST_FOR_TREE) return tableTree(rule, table);
  } catch (error) {
    if (!(error instanceof TreeTooLarge)) throw error;
  }
  return listOf(rule, table);
}
