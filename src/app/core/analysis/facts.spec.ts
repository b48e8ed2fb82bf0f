import { engine } from '../../../testing/engine';
import { BLOCK, GLIDER, GOSPER_GUN, PENTADECATHLON, PULSAR, R_PENTOMINO } from '../../../testing/known-patterns';
import { worldWith } from '../../../testing/worlds';
import { describeVerdict } from './describe';
import { examine } from './examine';
import { factsOf } from './facts';
import { identify } from './identify';

// Heat and volatility are the figures that LifeWiki publishes.
describe('the facts of a pattern', () => {
  const facts = (cells: string, rule?: string) => {
    const world = worldWith(cells, rule);
    return Object.fromEntries(factsOf(engine, world, examine(engine, world)).map((fact) => [fact.label, fact.value]));
  };

  it('measures an oscillator over its period', () => {
    expect(facts(PULSAR)).toEqual({
      Period: '3',
      Mod: '3',
      Speed: 'stationary',
      'Bounding box': '15×15',
      'Least population': '48',
      'Greatest population': '72',
      Heat: '42.67',
      Volatility: '0.73',
      'Strict volatility': '0.73',
      Symmetry: 'four mirror lines (D8)',
      'Least rule': jasmine.stringMatching(/^B3/),
      'Greatest rule': jasmine.stringMatching(/^B.*\/S/),
      'Under Conway’s rule': 'the same',
      apgcode: jasmine.stringMatching(/^xp3_co9nas0san9oc/),
    });
    expect(facts(PENTADECATHLON)).toEqual(
      jasmine.objectContaining({
        Heat: '22.4',
        Volatility: '1.00',
        'Bounding box': '16×9',
        Symmetry: 'two mirror lines (D4)',
      }),
    );
    expect(facts(BLOCK)).toEqual(jasmine.objectContaining({ Period: '1', Heat: '0', Volatility: '0.00' }));
  });

  it('gives a spaceship its speed and glide symmetry', () => {
    expect(facts(GLIDER)).toEqual(
      jasmine.objectContaining({
        Speed: 'c/4 diagonal, southeast',
        'Bounding box': '3×3',
        Heat: '4',
        Symmetry: 'glide reflection',
      }),
    );
  });

  it('gives a gun its period, and what settles its final one', () => {
    expect(facts(GOSPER_GUN)).toEqual(jasmine.objectContaining({ Period: '30', 'Bounding box now': '36×9' }));
    expect(facts('4o!')).toEqual(jasmine.objectContaining({ 'Final period': '1', 'Greatest population': '6' }));
  });

  it('says into what a pattern settles', () => {
    const said = (cells: string, rule?: string) =>
      describeVerdict(identify(engine, worldWith(cells, rule)), () => undefined);
    expect(said(R_PENTOMINO)).toContain('116 cells, into a period-2 cycle and 6 escaping spaceships.');
    expect(said('4o!', 'B3/S23:T20,20')).toContain('6 cells, into still life.');
  });
});
