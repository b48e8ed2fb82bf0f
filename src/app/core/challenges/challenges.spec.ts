import fc from 'fast-check';
import { engine } from '../../../testing/engine';
import { GLIDER } from '../../../testing/known-patterns';
import { bodyOf, cellsOf, patternOf, patternOfCells } from '../../../testing/patterns';
import { rectOf } from '../../../testing/sessions';
import { SOLUTIONS } from '../../../testing/solutions';
import { LESSON_CODE_V1, LESSON_V1 } from '../../../testing/stored-forms';
import { worldWith } from '../../../testing/worlds';
import { literal } from '../library/literal';
import { EMPTY_PATTERN, type Pattern } from '../pattern/pattern';
import { Refusal } from '../refusal';
import { type Challenge, decodeAttempt, drawnIn, encodeAttempt } from './challenge';
import { COURSE } from './course';
import { challengeFrom } from './drafting';
import { hintFor } from './hint';
import { judge } from './judge';
import { codeOfLesson, exhibitOf, itemOf, lessonOfCode, readLesson, writeLesson } from './lesson';

const NAMES = new Map([
  ['xp2_7', 'blinker'],
  ['xs4_33', 'block'],
]);
const nameOf = (apgcode: string) => NAMES.get(apgcode);
const named = (id: string) => COURSE.find((exercise) => exercise.id === id)!;
const judged = (challenge: Challenge, cells: Pattern) => judge(engine, challenge, drawnIn(challenge, cells), nameOf);

describe('the course', () => {
  for (const exercise of COURSE) {
    it(`has a solution to ${exercise.id}, which fails when it is empty or has one cell moved`, () => {
      const solution = literal(SOLUTIONS[exercise.id]);
      const [[x, y], ...others] = cellsOf(solution);
      const attempts = [solution, EMPTY_PATTERN, patternOfCells([[x + 2, y + 3], ...others])];
      expect(attempts.map((cells) => judged(exercise, cells).isSolved)).toEqual([true, false, false]);
    });
  }
});

describe('a judgement', () => {
  const said = (id: string, cells: string, x = 0, y = 0) => judged(named(id), patternOf(cells, x, y)).text;

  it('says what went wrong, and where', () => {
    expect(said('still-life', '2o$o!')).toBe(
      'The next step changes 1 cell. The empty cell at (1, 1) has 3 neighbors, and comes alive.',
    );
    expect(said('still-life', '2o$obo$bo!')).toBe('You have drawn 5 cells, and may use 4.');
    expect(said('five-cells', '2o$2o!')).toBe('It is a still life, but has 4 cells and not 5.');
    expect(said('blinker', '2o$o!')).toMatch(
      /^It is not an oscillator with period 2\. Settles at generation 1.* at \(1, 1\)\.$/,
    );
    expect(said('spoil-a-block', 'o!', -3, -3)).toBe('Generation 10 still has 4 cells, the first at (-1, -1).');
    expect(said('parent', '2o$o!', 1, 0)).toBe(
      'Generation 1 has 2 cells missing, the first at (0, 0), and 2 cells too many, the first at (2, 0).',
    );
    expect(said('traffic-light', '2o$2o!')).toBe('It leaves 1 × block, and should leave 4 × blinker. See (0, 0).');
  });

  it('scores a long life', () => {
    expect(judged(named('record'), patternOf('b2o$2o$bo!', -1, -1))).toEqual(
      jasmine.objectContaining({ isSolved: false, score: 1103 }),
    );
  });
});

describe('a hint', () => {
  it('has the solver go on from the pupil’s cells, or say that it cannot', () => {
    expect(cellsOf(hintFor(engine, named('still-life'), patternOf('2o$o!'))!.cells)).toEqual([[1, 1]]);
    expect(hintFor(engine, named('parent'), patternOf('o!'))!.text).toMatch(/takes 2 more cells/);
    expect(hintFor(engine, named('still-life'), patternOf('3o!'))!.text).toMatch(/no way to finish/);
  });

  it('finds a place for the pupil’s own shape', () => {
    const hint = hintFor(engine, named('gun-end'), patternOf('2o$2o!', 12, -5))!;
    expect(judged(named('gun-end'), hint.cells).isSolved).toBeTrue();
  });
});

describe('a challenge that is made of a pattern', () => {
  it('has the cells outside its area as given, and those inside as the attempt', () => {
    const draft = { title: 'T', sentence: '', hint: '', budget: 3, goal: { kind: 'leave' }, locksArea: false } as const;
    const { challenge, attempt } = challengeFrom(engine, worldWith('2o4b3o$2o!'), rectOf(5, -1, 5, 3), draft, nameOf);
    expect([bodyOf(challenge.world.pattern), bodyOf(attempt)]).toEqual(['2o$2o!', '3o!']);
    expect(challenge.caption).toBe('Leave 1 × blinker and 1 × block.');
    expect(judged(challenge, attempt).isSolved).toBeTrue();
  });
});

describe('a lesson', () => {
  const factsOf = ({ world, caption, terms: { goal, ...terms } }: Challenge) => [
    [world.info.name, cellsOf(world.pattern), caption, terms],
    goal.kind === 'become' ? { ...goal, target: cellsOf(goal.target) } : goal,
  ];

  it('brings every challenge back whole, from a file and from a link', () => {
    const items = COURSE.map(itemOf);
    for (const back of [readLesson(writeLesson(items)), lessonOfCode(codeOfLesson(items))]) {
      expect(back.map((item) => factsOf(exhibitOf(item) as Challenge))).toEqual(COURSE.map(factsOf));
    }
  });

  it('of version 1 opens whole', () => {
    for (const items of [readLesson(LESSON_V1), lessonOfCode(LESSON_CODE_V1)]) {
      const [slide, challenge] = items.map(exhibitOf) as Challenge[];
      expect([slide.world.info.name, bodyOf(slide.world.pattern), slide.caption]).toEqual([
        'Glider',
        GLIDER,
        'It flies.',
      ]);
      expect([challenge.terms.area, challenge.terms.budget]).toEqual([rectOf(-4, -4, 9, 9), 3]);
      expect(judged(challenge, decodeAttempt(challenge, '14-15-1d')).isSolved).toBeTrue();
    }
  });

  it('is refused with the cause if it is damaged or newer', () => {
    expect(() => readLesson(LESSON_V1.slice(0, 200))).toThrowError(Refusal, /cut off/);
    expect(() => readLesson(LESSON_V1.replace('"version":1', '"version":2'))).toThrowError(Refusal, /newer|later/);
    expect(() => readLesson(LESSON_V1.replace('"budget":3', '"budget":1e9'))).toThrowError(Refusal, /Item 2.*"budget"/);
    expect(() => lessonOfCode(LESSON_CODE_V1.slice(0, -20))).toThrowError(Refusal, /damaged/);
    fc.assert(
      fc.property(fc.constantFrom('area', 'budget', 'hint', 'goal'), fc.jsonValue(), (field, value) => {
        const lesson = JSON.parse(LESSON_V1);
        lesson.items[1].terms[field] = value;
        try {
          return readLesson(JSON.stringify(lesson)).length === 2;
        } catch (error) {
          return error instanceof Refusal;
        }
      }),
    );
  });

  it('spells an attempt so that only free cells of the area come back', () => {
    const challenge = named('spoil-a-block');
    expect(encodeAttempt(challenge, patternOf('o4$5bo!', -3, -3))).toBe('0-t');
    expect(cellsOf(decodeAttempt(challenge, '0-e-zz-?-t'))).toEqual([
      [-3, -3],
      [2, 1],
    ]);
  });
});
