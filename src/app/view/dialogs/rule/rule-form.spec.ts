import { parseRule } from '../../../core/rules/parse-rule';
import { PLANE } from '../../../core/rules/surface';
import { BOUNDS, type Bound, RuleForm } from './rule-form';

describe('the rule form', () => {
  const formOf = (notation: string) => new RuleForm(parseRule(notation), PLANE);
  const ticksOf = (form: RuleForm) =>
    [form.ticks().birth, form.ticks().survival].map((row) =>
      row.map(({ share }) => ({ all: 'x', some: '~', none: '.' })[share]).join(''),
    );

  function typed(notation: string, bound: Bound, text: string) {
    const form = formOf(notation);
    form.bounds[bound].text.set(text);
    form.boundEdited(bound);
    return [
      form.text.text(),
      BOUNDS.map((each) => form.bounds[each].text()).join(),
      form.fields.filter((field) => field.error()).length,
    ];
  }

  it('ticks the counts of any neighborhood, and a tick changes its count alone', () => {
    const cases = [
      ['B2/S34H', '..x.... ...xx..', 'B23/S34H'],
      ['B1/S012V', '.x... xxx..', 'B13/S012V'],
      ['B2-a/S12', '..~...... .xx......', 'B2-a3/S12'],
    ];
    for (const [notation, ticks, ticked] of cases) {
      const form = formOf(notation);
      expect([ticksOf(form).join(' '), form.ticks().areFixed]).toEqual([ticks, false]);
      form.tick('birth', 3, true);
      expect(form.text.text()).toBe(ticked);
    }
  });

  it('fixes the ticks of a rule that counts cannot spell', () => expect(formOf('W30').ticks().areFixed).toBeTrue());

  it('fills in the other three numbers when one is typed under a rule that is not two ranges', () => {
    expect(typed('B36/S23', 'bmax', '4')).toEqual(['B34/S23', '3,4,2,3', 0]);
    expect(typed('B2/S', 'bmax', '3')).toEqual(['B23/S', '2,3,,', 0]);
    expect(typed('B2/S', 'smin', '1')).toEqual(['B2/S1', '2,2,1,1', 0]);
    expect(typed('B2/S34H', 'smax', '5')).toEqual(['B2/S345H', '2,2,3,5', 0]);
    expect(typed('B36/S23', 'bmax', 'x')).toEqual(['B36/S23', '3,x,2,3', 1]);
  });
});
