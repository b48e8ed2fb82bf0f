import { Refusal } from '../refusal';
import { compiled } from '../rules/compiled';
import { ruleFileOf } from '../rules/families';
import type { RuleFileFinder } from '../rules/parse-rule';
import type { Rule, TreeRule } from '../rules/rule';
import { ruleOfFile } from '../rules/rule-file';
import { decodeText, tidied } from './text';

/** The contents of the rule file with a name, which comes without its ending. */
export type RuleFiles = (name: string) => Uint8Array | string | undefined;

/** A rule file that has not been read yet. One of the older kinds has no name but that of its file. */
export interface RuleText {
  readonly name?: string;
  readonly contents: Uint8Array | string;
}

/** Rule files were given in the place of a pattern. */
export class OnlyRuleFiles extends Refusal {
  constructor(readonly files: readonly RuleText[]) {
    super(
      files.length > 1
        ? 'These are rule files for Golly, not a pattern.'
        : 'This is a rule file for Golly, not a pattern.',
    );
  }
}

/** The rule as far as its headers. A fault in its transitions shows only when it is to run. */
export function ruleOfText({ name, contents }: RuleText): TreeRule {
  return ruleOfFile(tidied(typeof contents === 'string' ? contents : decodeText(contents)), name);
}

/** The rule in a file, which is refused if any of its lines has a fault. */
export function readRuleFile(contents: RuleText['contents'], name?: string): TreeRule {
  const rule = ruleOfText({ name, contents });
  compiled(rule);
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
