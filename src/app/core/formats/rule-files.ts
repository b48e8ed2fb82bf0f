import type { RuleFileFinder } from '../rules/parse-rule';
import type { TreeRule } from '../rules/rule';
import { RULE_START, ruleFilesAmong, ruleOfFile } from '../rules/rule-file';
import { treeOf } from '../rules/rule-tree';
import { decodeText, tidied } from './text';

/** The contents of the rule file with a name, which comes without `.rule`. */
export type RuleFiles = (name: string) => Uint8Array | string | undefined;

/** The rule in a .rule file, which is refused if any of its lines has a fault. */
export function readRuleFile(contents: Uint8Array | string): TreeRule {
  const rule = ruleOfFile(tidied(typeof contents === 'string' ? contents : decodeText(contents)));
  treeOf(rule);
  return rule;
}

/** Looks in each place in turn. */
export function finderIn(...places: (RuleFiles | undefined)[]): RuleFileFinder {
  return (name) => {
    const contents = places.reduce<ReturnType<RuleFiles>>((found, place) => found ?? place?.(name), undefined);
    return contents === undefined ? contents : readRuleFile(contents);
  };
}

/** A text without the rule file that follows its pattern, and that file, in which every line keeps its number. */
export function withoutRuleFile(text: string): [pattern: string, ruleFiles: RuleFiles] {
  const at = text.includes('@RULE') ? text.search(RULE_START) : -1;
  const before = text.slice(0, Math.max(0, at));
  if (before.trim() === '') return [text, () => undefined];
  return [before, (name) => ruleFilesAmong([before.replace(/[^\n]+/g, '') + text.slice(at)])(name)];
}
