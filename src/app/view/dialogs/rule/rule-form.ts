import { computed, signal, type WritableSignal } from '@angular/core';
import { neighborCounts, sharePassing, withCounts } from '../../../core/editing/rule-counts';
import { MAX_RANGE, MAX_STATES } from '../../../core/limits';
import { Refusal } from '../../../core/refusal';
import { baseOf, isFromFile, isLargerThanLife, isTwoState } from '../../../core/rules/families';
import { generationsOver } from '../../../core/rules/many-states';
import { parseRule, type RuleFileFinder } from '../../../core/rules/parse-rule';
import { sizeOf } from '../../../core/rules/range-rule';
import { CONWAY, type CountSpan, type RangeRule, type Ranges, rangesOf, type Rule } from '../../../core/rules/rule';
import { ruleFilesAmong, ruleOfFile } from '../../../core/rules/rule-file';
import { canFlash, checkSurface } from '../../../core/rules/rule-on-surface';
import { parseRuleAndSurface } from '../../../core/rules/suffix';
import { isGrid, type Surface } from '../../../core/rules/surface';
import { isIsotropic, type RuleEvent, toggled, type Transition } from '../../../core/rules/transitions';
import { Field, smallNumber } from '../form/field';
import { changed, inFamily, offeredFamilyOf, over } from './families';

export type Bound = keyof Ranges;

interface Tick {
  readonly count: number;
  readonly share: ReturnType<typeof sharePassing>;
}

export const BOUNDS: readonly Bound[] = ['bmin', 'bmax', 'smin', 'smax'];
const PARTNERS: Record<Bound, Bound> = { bmin: 'bmax', bmax: 'bmin', smin: 'smax', smax: 'smin' };

const PAIRS: Record<RuleEvent, readonly Bound[]> = { birth: ['bmin', 'bmax'], survival: ['smin', 'smax'] };

/** One rule in all its spellings, kept in step: BMIN to SMAX, ticks, sizes, text and a name. A wrong one changes no other. */
export class RuleForm {
  readonly text: Field<{ rule: Rule; surface: Surface }>;
  readonly bounds: Record<Bound, Field<number | null>>;
  readonly states = new Field('', (text) => {
    const rule = this.rule();
    const { fewestStates } = offeredFamilyOf(rule);
    return fewestStates ? smallNumber(text, fewestStates, MAX_STATES) : rule.states;
  });
  readonly range = new Field('', (text) => (this.wide() ? smallNumber(text, 1, MAX_RANGE) : 1));
  /** The last rule that was spelled correctly. */
  readonly rule: WritableSignal<Rule>;
  private readonly initial: Rule;
  /** The last rule of each family, and the last two-state rule beneath any, which a change of family comes back to. */
  private readonly lastOf = new Map<Rule['kind'], Rule>();
  private lastBase = CONWAY;
  /** The counts that the user last gave. Each new range is scaled from these, so rounding never adds up. */
  private unscaled: RangeRule | null = null;
  /** The number being typed, which takes the blame when its pair is out of order. */
  private readonly typing = signal<Bound | null>(null);

  readonly wide = computed(() => {
    const rule = this.rule();
    return isLargerThanLife(rule) ? rule : null;
  });
  /** A row of ticks for each fate, if the rule has a two-state one beneath it. One that counts cannot spell has none to change. */
  readonly ticks = computed(() => {
    const rule = baseOf(this.rule());
    if (!rule) return null;
    const row = (fate: RuleEvent): Tick[] =>
      neighborCounts(rule).map((count) => ({ count, share: sharePassing(rule, fate, count) }));
    return { birth: row('birth'), survival: row('survival'), areFixed: !isIsotropic(rule), rule };
  });
  readonly flashes = computed(() => canFlash({ rule: this.rule(), surface: this.surface }));

  /** `ruleFiles` gives the text of each .rule file at hand, by name. */
  constructor(
    rule: Rule,
    private readonly surface: Surface,
    private readonly ruleFiles: () => ReadonlyMap<string, string> = () => new Map(),
  ) {
    this.rule = signal(rule);
    this.initial = rule;
    this.text = new Field(rule.notation, (text) => this.parseText(text));
    const field = (bound: Bound): Field<number | null> => new Field('', (text) => this.parseBound(bound, text));
    this.bounds = { bmin: field('bmin'), bmax: field('bmax'), smin: field('smin'), smax: field('smax') };
    this.textEdited();
  }

  get fields(): Field<unknown>[] {
    return [...Object.values(this.bounds), this.states, this.range, this.text];
  }

  /** A number changes birth or survival, and leaves the other as it is. */
  boundEdited(bound: Bound): void {
    const fate = bound.startsWith('b') ? 'birth' : 'survival';
    if (this.typing() === null || this.bounds[bound].text() !== '') this.fillPartner(bound, fate);
    this.typing.set(bound);
    const pair = PAIRS[fate].map((each) => this.bounds[each]);
    if (pair.some((field) => field.error())) return;
    const [least, most] = pair.map((field) => field.value() ?? NaN);
    const wide = this.wide();
    const rule = wide
      ? changed(wide, { [fate]: least <= most ? [[least, most]] : [] })
      : this.withCounts((each, count) => (each === fate ? count >= least && count <= most : undefined));
    this.remember(rule);
    this.spell(rule);
  }

  textEdited(): void {
    if (!this.text.error()) this.adopt(this.text.value().rule);
  }

  tick(fate: RuleEvent, count: number, checked: boolean): void {
    this.use(this.withCounts((each, neighbors) => (each === fate && neighbors === count ? checked : undefined)));
  }

  toggle(transition: Transition): void {
    this.use(over(this.rule(), toggled(baseOf(this.rule())!, transition)));
  }

  statesEdited(): void {
    if (this.states.error()) return;
    const states = this.states.value();
    const wide = this.wide();
    this.use(wide ? changed(wide, { states }) : generationsOver(baseOf(this.rule())!, states));
  }

  rangeEdited(): void {
    if (!this.range.error()) this.reshape({ range: this.range.value() });
  }

  /** The counts keep their shares of the neighborhood. */
  reshape(shape: Partial<Pick<RangeRule, 'range' | 'neighborhood'>>): void {
    const unscaled = this.unscaled!;
    const reshaped = { ...this.wide()!, ...shape };
    const scale = sizeOf(reshaped) / sizeOf(unscaled);
    const scaled = (count: number): number => count && Math.max(1, Math.round(count * scale));
    const [birth, survival] = [unscaled.birth, unscaled.survival].map((spans) =>
      spans.map(([low, high]): CountSpan => [scaled(low), scaled(high)]),
    );
    this.use(changed(reshaped, { birth, survival, countsItself: unscaled.countsItself }));
    this.unscaled = unscaled;
  }

  chooseFamily(kind: Rule['kind']): void {
    this.use(inFamily(kind, this.lastBase, this.lastOf.get(kind)));
  }

  choose(notation: string): void {
    this.use(parseRule(notation, this.findFile));
  }

  private use(rule: Rule): void {
    this.spell(rule);
    this.adopt(rule);
  }

  /** A suffix for edges that the user has typed stays. */
  private spell({ notation }: Rule): void {
    this.text.text.update((text) => notation + text.replace(/^[^:]*/, ''));
  }

  private remember(rule: Rule): void {
    this.rule.set(rule);
    this.lastOf.set(rule.kind, rule);
    this.lastBase = baseOf(rule) ?? this.lastBase;
    this.unscaled = this.wide();
  }

  private adopt(rule: Rule): void {
    const ranges = rangesIn(rule);
    this.remember(rule);
    this.typing.set(null);
    for (const bound of BOUNDS) this.bounds[bound].text.set(String(ranges?.[bound] ?? ''));
    this.states.text.set(String(rule.states));
    this.range.text.set(String(rule.range));
  }

  private withCounts(passes: Parameters<typeof withCounts>[1]): Rule {
    return over(this.rule(), withCounts(baseOf(this.rule())!, passes));
  }

  private readonly findFile: RuleFileFinder = (name) => {
    if (isFromFile(this.initial) && name === this.initial.notation) return this.initial;
    const source = ruleFilesAmong([...this.ruleFiles().values()])(name);
    return source === undefined ? source : ruleOfFile(source);
  };

  private parseText(text: string): { rule: Rule; surface: Surface } {
    const { rule, surface } = parseRuleAndSurface(text, this.findFile);
    checkSurface(surface ?? this.surface, rule);
    return { rule, surface: surface ?? this.surface };
  }

  /** Fills in the partner of a number that is typed, with the least or the most count that passes. */
  private fillPartner(typed: Bound, fate: RuleEvent): void {
    const partner = this.bounds[PARTNERS[typed]];
    if (partner.text() !== '') return;
    const ticked = this.ticks()?.[fate].flatMap(({ count, share }) => (share === 'none' ? [] : count));
    const count = (ticked ?? this.wide()?.[fate].flat())?.at(typed.endsWith('max') ? 0 : -1);
    const text = this.bounds[typed].text();
    partner.text.set(String(count ?? (/^\d$/.test(text) ? text : '')));
  }

  /** The four are blank while the rule is not two ranges and the user leaves them alone. A pair that is emptied means never. */
  private parseBound(bound: Bound, text: string): number | null {
    if (this.typing() === null) return null;
    const partner = PARTNERS[bound];
    const other = this.bounds[partner].text().trim();
    if (text.trim() === '' && other === '') return null;
    const rule = this.rule();
    const wide = this.wide();
    const neighbors = wide ? sizeOf(wide) : neighborCounts(baseOf(rule)!).length - 1;
    const value = smallNumber(text, 0, neighbors);
    if (bound === 'bmin' && value === 0 && !isTwoState(rule) && !isGrid(this.surface)) {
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
  if (!isLargerThanLife(rule)) return base && rangesOf(base);
  const [bmin, bmax, smin, smax] = [...rule.birth, ...rule.survival].flat();
  return rule.birth.length === 1 && rule.survival.length === 1 ? { bmin, bmax, smin, smax } : null;
}
