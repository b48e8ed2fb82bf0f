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

  it('changes only the pair that is typed in, under a rule that is not two ranges', () => {
    expect(typed('B36/S23', 'smax', '4')).toEqual(['B36/S234', ',,2,4', 0]);
    expect(typed('B2-a/S12', 'smin', '0')).toEqual(['B2-a/S012', ',,0,2', 0]);
    expect(typed('B36/S23', 'bmax', '4')).toEqual(['B34/S23', '3,4,,', 0]);
    expect(typed('B2/S', 'smin', '1')).toEqual(['B2/S1', ',,1,1', 0]);
    expect(typed('B2/S34H', 'smax', '5')).toEqual(['B2/S345H', ',,3,5', 0]);
    expect(typed('B36/S23', 'bmax', 'x')).toEqual(['B36/S23', '3,x,,', 1]);
  });

  it('scales the counts to a range alike, whatever was typed on the way to it', () => {
    const through = (...ranges: string[]) => {
      const form = formOf('Bosco');
      for (const text of ranges) {
        form.range.text.set(text);
        form.rangeEdited();
      }
      return form.text.text();
    };
    expect([through('1', '10'), through('1', '5')]).toEqual([
      'R10,C0,M1,S124..211,B124..164,NM',
      formOf('Bosco').text.text(),
    ]);
  });

  it('takes the typed rule and its edges from family to family', () => {
    const form = formOf('B3/S23');
    form.text.text.set('B36/S125:T9,9');
    form.textEdited();
    const texts = (['generations', 'history', 'range', 'tree', 'two-state'] as const).map((kind) => {
      form.chooseFamily(kind);
      return form.text.text();
    });
    const rules = ['125/36/3', 'B36/S125History', 'R1,C2,S1-2,5,B3,6', 'WireWorld', 'B36/S125'];
    expect(texts).toEqual(rules.map((rule) => `${rule}:T9,9`));
  });
});
