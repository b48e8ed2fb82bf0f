import { Refusal } from '../refusal';
import { ruleFileOf } from '../rules/families';
import type { RuleFileFinder } from '../rules/parse-rule';
import { Rule, type TreeRule } from '../rules/rule';
import { RULE_START, ruleFilesAmong, ruleOfFile } from '../rules/rule-file';
import { treeOf } from '../rules/rule-tree';
import { decodeText } from './text';
import { tidied } from './text';

/** The contents of the rule file with a name, which comes without `.rule`. */
export type RuleFiles = (name: string) => Uint8Array | string | undefined;

/** A rule file was given in the place of a pattern. */
export class OnlyRuleFile extends Refusal {
  constructor(readonly text: string) {
    super('This is a rule file for Golly, not a pattern.');
  }
}

/** The rule in a .rule file, which is refused if any of its lines has a fault. */
export function readRuleFile(contents: Uint8Array | string, name?: string): TreeRule {
  const rule = ruleOfFile(tidied(typeof contents === 'string' ? contents : decodeText(contents)), name);
  treeOf(rule);
  return rule;
}

/** Looks in each place in turn. */
export function finderIn(...places: (RuleFiles | undefined)[]): RuleFileFinder {
  return (name) => {
    const contents = places.reduce<ReturnType<RuleFiles>>((found, place) => found ?? place?.(name), undefined);
    return contents === undefined ? contents : readRuleFile(contents, name);
  };
}

/** The rule's file as lines that other programs skip. Golly would take a bare `@RULE` for cells, except after RLE. */
export function ruleFileAsComments(rule: Rule, commentPrefix: string): string[] {
  const source = ruleFileOf(rule);
  return source === '' ? [] : source.split('\n').map((line) => `${commentPrefix}@ ${line}`.trimEnd());
}

/** A text without the rule file that follows its pattern, and that file, in which every line keeps its number. */
export function withoutRuleFile(whole: string): [pattern: string, ruleFiles: RuleFiles] {
  const text = whole.includes('@ @RULE') ? whole.replace(/^[#!]@(?: |$)/gm, '') : whole;
  const at = text.includes('@RULE') ? text.search(RULE_START) : -1;
  if (at < 0) return [text, () => undefined];
  const before = text.slice(0, at);
  if (!/^[ \t]*(?:[^#\s]|#L\b)/m.test(before)) throw new OnlyRuleFile(text);
  return [before, (name) => ruleFilesAmong([before.replace(/[^\n]+/g, '') + text.slice(at)])(name)];
}
