import { computed, signal } from '@angular/core';
import { Refusal } from '../../../core/refusal';
import { NAMED_RULES } from '../../../core/rules/named-rules';
import {
  type Counts,
  type Ranges,
  type Rule,
  countsOf,
  rangesOf,
  ruleFromCounts,
  ruleFromRanges,
} from '../../../core/rules/rule';
import { parseRuleAndSurface } from '../../../core/rules/suffix';
import { type Surface, checkSurface, isGrid } from '../../../core/rules/surface';
import { Field, smallNumber } from '../form/field';

export type Bound = keyof Ranges;

export const BOUNDS: readonly Bound[] = ['bmin', 'bmax', 'smin', 'smax'];
const PARTNERS: Record<Bound, Bound> = { bmin: 'bmax', bmax: 'bmin', smin: 'smax', smax: 'smin' };

/** One rule in four spellings, kept in step: BMIN to SMAX, ticks, text and a name. A wrong one changes no other. */
export class RuleForm {
  readonly text: Field<{ rule: Rule; surface: Surface }>;
  readonly bounds: Record<Bound, Field<number | null>>;
  /** The last rule that was spelled correctly. */
  private readonly rule;
  /** The number being typed, which takes the blame when its pair is out of order. */
  private readonly typing = signal<Bound | null>(null);

  readonly counts = computed(() => countsOf(this.rule()));
  readonly preset = computed(() => NAMED_RULES.find(({ notation }) => notation === this.rule().notation)?.notation);

  constructor(
    rule: Rule,
    private readonly surface: Surface,
  ) {
    this.rule = signal(rule);
    this.text = new Field(rule.notation, (text) => this.parseText(text));
    const field = (bound: Bound): Field<number | null> => new Field('', (text) => this.parseBound(bound, text));
    this.bounds = { bmin: field('bmin'), bmax: field('bmax'), smin: field('smin'), smax: field('smax') };
    this.textEdited();
  }

  get fields(): Field<unknown>[] {
    return [...Object.values(this.bounds), this.text];
  }

  boundEdited(bound: Bound): void {
    this.typing.set(bound);
    if (BOUNDS.some((each) => this.bounds[each].error())) return;
    const [bmin, bmax, smin, smax] = BOUNDS.map((each) => this.bounds[each].value() ?? 0);
    this.rule.set(ruleFromRanges({ bmin, bmax, smin, smax }));
    this.text.text.set(this.rule().notation);
  }

  textEdited(): void {
    if (!this.text.error()) this.adopt(this.text.value().rule);
  }

  tick(event: keyof Counts, count: number, checked: boolean): void {
    const counts = this.counts() ?? { birth: [], survival: [] };
    const others = counts[event].filter((each) => each !== count);
    const rule = ruleFromCounts({ ...counts, [event]: checked ? [...others, count] : others });
    this.text.text.set(rule.notation);
    this.adopt(rule);
  }

  choose(notation: string): void {
    this.text.text.set(notation);
    this.adopt(parseRuleAndSurface(notation).rule);
  }

  private adopt(rule: Rule): void {
    const ranges = rangesOf(rule);
    this.rule.set(rule);
    this.typing.set(null);
    for (const bound of BOUNDS) this.bounds[bound].text.set(String(ranges?.[bound] ?? ''));
  }

  private parseText(text: string): { rule: Rule; surface: Surface } {
    const { rule, surface } = parseRuleAndSurface(text);
    checkSurface(surface ?? this.surface, rule);
    return { rule, surface: surface ?? this.surface };
  }

  /** The four are blank, and rightly so, while the rule is not two ranges and the user leaves them alone. */
  private parseBound(bound: Bound, text: string): number | null {
    if (this.typing() === null) return null;
    const value = smallNumber(text, 0, 8);
    if (bound === 'bmin' && value === 0 && !isGrid(this.surface)) {
      throw new Refusal('Enter 1 to 8: birth on 0 needs a bounded grid.');
    }
    const partner = PARTNERS[bound];
    const other = this.bounds[partner].text().trim();
    if (this.typing() === partner || !/^[0-8]$/.test(other)) return value;
    const [least, most] = bound.endsWith('min') ? [0, Number(other)] : [Number(other), 8];
    if (value >= least && value <= most) return value;
    const [low, high] = [bound, partner]
      .map((name) => name.toUpperCase())
      .sort()
      .reverse();
    throw new Refusal(`${low} cannot be above ${high}: enter ${least} to ${most}.`);
  }
}
