import { computed, signal } from '@angular/core';
import { type Fate, hasCounts, neighborCounts, sharePassing, withCounts } from '../../../core/editing/rule-counts';
import { Refusal } from '../../../core/refusal';
import { NAMED_RULES } from '../../../core/rules/named-rules';
import { type Ranges, type Rule, bornFromNothing, rangesOf } from '../../../core/rules/rule';
import { parseRuleAndSurface } from '../../../core/rules/suffix';
import { type Surface, checkSurface, isGrid } from '../../../core/rules/surface';
import { Field, smallNumber } from '../form/field';

export type Bound = keyof Ranges;

interface Tick {
  readonly count: number;
  readonly share: ReturnType<typeof sharePassing>;
}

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

  /** A row of ticks for each fate. A rule that counts cannot spell has none to change. */
  readonly ticks = computed(() => {
    const rule = this.rule();
    const row = (fate: Fate): Tick[] =>
      neighborCounts(rule).map((count) => ({ count, share: sharePassing(rule, fate, count) }));
    return { birth: row('birth'), survival: row('survival'), areFixed: !hasCounts(rule) };
  });
  readonly flashes = computed(() => bornFromNothing(this.rule()));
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
    if (this.typing() === null || this.bounds[bound].text() !== '') this.fillBlanks(bound);
    this.typing.set(bound);
    if (BOUNDS.some((each) => this.bounds[each].error())) return;
    const [bmin, bmax, smin, smax] = BOUNDS.map((each) => this.bounds[each].value() ?? NaN);
    const [least, most] = [
      { birth: bmin, survival: smin },
      { birth: bmax, survival: smax },
    ];
    this.rule.set(withCounts(this.rule(), (fate, count) => count >= least[fate] && count <= most[fate]));
    this.text.text.set(this.rule().notation);
  }

  textEdited(): void {
    if (!this.text.error()) this.adopt(this.text.value().rule);
  }

  tick(fate: Fate, count: number, checked: boolean): void {
    const rule = withCounts(this.rule(), (each, neighbors) =>
      each === fate && neighbors === count ? checked : undefined,
    );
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

  /** Fills in the blanks beside the first number typed, with the least and most counts that pass. */
  private fillBlanks(typed: Bound): void {
    for (const bound of BOUNDS.filter((each) => each !== typed && this.bounds[each].text() === '')) {
      const passing = this.ticks()[bound.startsWith('b') ? 'birth' : 'survival'].filter(
        ({ share }) => share !== 'none',
      );
      const count = passing.at(bound.endsWith('min') ? 0 : -1)?.count;
      const isLoneEnd = count === undefined && PARTNERS[bound] === typed && /^\d$/.test(this.bounds[typed].text());
      this.bounds[bound].text.set(isLoneEnd ? this.bounds[typed].text() : String(count ?? ''));
    }
  }

  /** The four are blank while the rule is not two ranges and the user leaves them alone. A blank pair means never. */
  private parseBound(bound: Bound, text: string): number | null {
    if (this.typing() === null) return null;
    const partner = PARTNERS[bound];
    const other = this.bounds[partner].text().trim();
    if (text.trim() === '' && other === '') return null;
    const neighbors = neighborCounts(this.rule()).length - 1;
    const value = smallNumber(text, 0, neighbors);
    if (bound === 'bmin' && value === 0 && !isGrid(this.surface)) {
      throw new Refusal(`Enter 1 to ${neighbors}: birth on 0 needs a bounded grid.`);
    }
    if (this.typing() === partner || !/^[0-8]$/.test(other)) return value;
    const [least, most] = bound.endsWith('min') ? [0, Number(other)] : [Number(other), neighbors];
    if (value >= least && value <= most) return value;
    const [low, high] = [bound, partner]
      .map((name) => name.toUpperCase())
      .sort()
      .reverse();
    throw new Refusal(`${low} cannot be above ${high}: enter ${least} to ${most}.`);
  }
}
