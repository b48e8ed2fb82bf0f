import { readRuleFile, ruleOfText, type RuleText } from '../../core/formats/rule-files';
import { Refusal } from '../../core/refusal';
import { parseRule } from '../../core/rules/parse-rule';
import type { Rule, TreeRule } from '../../core/rules/rule';

/** The rules in some files, and why any others could not be read. */
export interface ReadRules {
  readonly rules: readonly Rule[];
  readonly faults: readonly string[];
}

/** A lone file is checked to its last line. A collection would take minutes, so its rules are checked as they are used. */
export function readRules(files: readonly RuleText[]): ReadRules {
  if (files.length === 1) return { rules: [ruleFor(readRuleFile(files[0].contents, files[0].name))], faults: [] };
  const rules = new Map<string, Rule>();
  const faults: string[] = [];
  for (const file of files) {
    try {
      const rule = ruleFor(ruleOfText(file));
      rules.set(rule.notation, rule);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.message);
    }
  }
  return { rules: [...rules.values()], faults };
}

/** The file's rule, unless its name always means a built-in one. */
function ruleFor(file: TreeRule): Rule {
  return parseRule(file.notation, () => file);
}
