import { computed, signal, type WritableSignal } from '@angular/core';
import { type Fate, hasCounts, neighborCounts, sharePassing, withCounts } from '../../../core/editing/rule-counts';
import { MAX_RANGE, MAX_STATES } from '../../../core/limits';
import { Refusal } from '../../../core/refusal';
import { generationsOver } from '../../../core/rules/many-states';
import { parseRule, type RuleFileFinder } from '../../../core/rules/parse-rule';
import { sizeOf } from '../../../core/rules/range-rule';
import { baseOf, type CountSpan, type RangeRule, type Ranges, rangesOf, type Rule } from '../../../core/rules/rule';
import { ruleFilesAmong, ruleOfFile } from '../../../core/rules/rule-file';
import { parseRuleAndSurface } from '../../../core/rules/suffix';
import { canFlash, checkSurface, isGrid, type Surface } from '../../../core/rules/surface';
import { Field, smallNumber } from '../form/field';
import { changed, inFamily, over } from './families';

export type Bound = keyof Ranges;

interface Tick {
  readonly count: number;
  readonly share: ReturnType<typeof sharePassing>;
}

export const BOUNDS: readonly Bound[] = ['bmin', 'bmax', 'smin', 'smax'];
const PARTNERS: Record<Bound, Bound> = { bmin: 'bmax', bmax: 'bmin', smin: 'smax', smax: 'smin' };

/** One rule in all its spellings, kept in step: BMIN to SMAX, ticks, sizes, text and a name. A wrong one changes no other. */
export class RuleForm {
  readonly text: Field<{ rule: Rule; surface: Surface }>;
  readonly bounds: Record<Bound, Field<number | null>>;
  readonly states = new Field('', (text) => {
    const { kind, states } = this.rule();
    return kind === 'generations' || kind === 'range'
      ? smallNumber(text, kind === 'range' ? 2 : 3, MAX_STATES)
      : states;
  });
  readonly range = new Field('', (text) => (this.wide() ? smallNumber(text, 1, MAX_RANGE) : 1));
  /** The last rule that was spelled correctly. */
  readonly rule: WritableSignal<Rule>;
  /** The number being typed, which takes the blame when its pair is out of order. */
  private readonly typing = signal<Bound | null>(null);

  readonly wide = computed(() => {
    const rule = this.rule();
    return rule.kind === 'range' ? rule : null;
  });
  /** A row of ticks for each fate, if the rule has a two-state one beneath it. One that counts cannot spell has none to change. */
  readonly ticks = computed(() => {
    const rule = baseOf(this.rule());
    if (!rule) return null;
    const row = (fate: Fate): Tick[] =>
      neighborCounts(rule).map((count) => ({ count, share: sharePassing(rule, fate, count) }));
    return { birth: row('birth'), survival: row('survival'), areFixed: !hasCounts(rule) };
  });
  readonly flashes = computed(() => canFlash({ rule: this.rule(), surface: this.surface }));

  /** `ruleFiles` has the text of each .rule file at hand, by name. */
  constructor(
    rule: Rule,
    private readonly surface: Surface,
    private readonly ruleFiles: ReadonlyMap<string, string> = new Map(),
  ) {
    this.rule = signal(rule);
    this.text = new Field(rule.notation, (text) => this.parseText(text));
    const field = (bound: Bound): Field<number | null> => new Field('', (text) => this.parseBound(bound, text));
    this.bounds = { bmin: field('bmin'), bmax: field('bmax'), smin: field('smin'), smax: field('smax') };
    this.textEdited();
  }

  get fields(): Field<unknown>[] {
    return [...Object.values(this.bounds), this.states, this.range, this.text];
  }

  boundEdited(bound: Bound): void {
    if (this.typing() === null || this.bounds[bound].text() !== '') this.fillBlanks(bound);
    this.typing.set(bound);
    if (BOUNDS.some((each) => this.bounds[each].error())) return;
    const [bmin, bmax, smin, smax] = BOUNDS.map((each) => this.bounds[each].value() ?? NaN);
    const spans: Record<Fate, CountSpan[]> = {
      birth: bmin <= bmax ? [[bmin, bmax]] : [],
      survival: smin <= smax ? [[smin, smax]] : [],
    };
    const passes = (fate: Fate, count: number): boolean =>
      spans[fate].some(([low, high]) => count >= low && count <= high);
    const wide = this.wide();
    this.rule.set(wide ? changed(wide, spans) : this.withCounts(passes));
    this.text.text.set(this.rule().notation);
  }

  textEdited(): void {
    if (!this.text.error()) this.adopt(this.text.value().rule);
  }

  tick(fate: Fate, count: number, checked: boolean): void {
    this.use(this.withCounts((each, neighbors) => (each === fate && neighbors === count ? checked : undefined)));
  }

  statesEdited(): void {
    if (this.states.error()) return;
    const [states, wide] = [this.states.value(), this.wide()];
    this.use(wide ? changed(wide, { states }) : generationsOver(baseOf(this.rule())!, states));
  }

  rangeEdited(): void {
    if (!this.range.error()) this.reshape({ range: this.range.value() });
  }

  /** The counts keep their shares of the neighborhood. */
  reshape(shape: Partial<Pick<RangeRule, 'range' | 'neighborhood'>>): void {
    const wide = this.wide()!;
    const scale = sizeOf({ ...wide, ...shape }) / sizeOf(wide);
    const scaled = (count: number): number => count && Math.max(1, Math.round(count * scale));
    const [birth, survival] = [wide.birth, wide.survival].map((spans) =>
      spans.map(([low, high]): CountSpan => [scaled(low), scaled(high)]),
    );
    this.use(changed(wide, { ...shape, birth, survival }));
  }

  chooseFamily(kind: Rule['kind']): void {
    this.use(inFamily(this.rule(), kind));
  }

  choose(notation: string): void {
    this.use(parseRule(notation, this.findFile));
  }

  private use(rule: Rule): void {
    this.text.text.set(rule.notation);
    this.adopt(rule);
  }

  private adopt(rule: Rule): void {
    const ranges = rangesIn(rule);
    this.rule.set(rule);
    this.typing.set(null);
    for (const bound of BOUNDS) this.bounds[bound].text.set(String(ranges?.[bound] ?? ''));
    this.states.text.set(String(rule.states));
    this.range.text.set(String(rule.range));
  }

  private withCounts(passes: Parameters<typeof withCounts>[1]): Rule {
    return over(this.rule(), withCounts(baseOf(this.rule())!, passes));
  }

  private readonly findFile: RuleFileFinder = (name) => {
    const source = ruleFilesAmong([...this.ruleFiles.values()])(name);
    return source === undefined ? source : ruleOfFile(source);
  };

  private parseText(text: string): { rule: Rule; surface: Surface } {
    const { rule, surface } = parseRuleAndSurface(text, this.findFile);
    checkSurface(surface ?? this.surface, rule);
    return { rule, surface: surface ?? this.surface };
  }

  /** Fills in the blanks beside the first number typed, with the least and most counts that pass. */
  private fillBlanks(typed: Bound): void {
    for (const bound of BOUNDS.filter((each) => each !== typed && this.bounds[each].text() === '')) {
      const fate = bound.startsWith('b') ? 'birth' : 'survival';
      const ticked = this.ticks()?.[fate].flatMap(({ count, share }) => (share === 'none' ? [] : count));
      const count = (ticked ?? this.wide()?.[fate].flat())?.at(bound.endsWith('min') ? 0 : -1);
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
    const [rule, wide] = [this.rule(), this.wide()];
    const neighbors = wide ? sizeOf(wide) : neighborCounts(baseOf(rule)!).length - 1;
    const value = smallNumber(text, 0, neighbors);
    if (bound === 'bmin' && value === 0 && rule.kind !== 'two-state' && !isGrid(this.surface)) {
      throw new Refusal(`Enter 1 to ${neighbors}: birth on 0 needs a bounded grid.`);
    }
    if (this.typing() === partner || !/^\d+$/.test(other) || Number(other) > neighbors) return value;
    const [least, most] = bound.endsWith('min') ? [0, Number(other)] : [Number(other), neighbors];
    if (value >= least && value <= most) return value;
    const [low, high] = [bound, partner]
      .map((name) => name.toUpperCase())
      .sort()
      .reverse();
    throw new Refusal(`${low} cannot be above ${high}: enter ${least} to ${most}.`);
  }
}

function rangesIn(rule: Rule): Ranges | null {
  const base = baseOf(rule);
  if (rule.kind !== 'range') return base && rangesOf(base);
  const [bmin, bmax, smin, smax] = [...rule.birth, ...rule.survival].flat();
  return rule.birth.length === 1 && rule.survival.length === 1 ? { bmin, bmax, smin, smax } : null;
}
