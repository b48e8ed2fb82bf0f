import { userWith } from '../../testing/scripted-user';

/** A blinker across the left and right edges of a torus, what becomes of it, and what walls would leave. */
const START = '......\n......\n##...#\n......\n......\n';
const RIGHT = '000000\n100000\n100000\n100000\n000000\n';
const WALLED = '000000\n'.repeat(5);

describe('CheckController', () => {
  it('recognizes the start among the answers, and counts all files of one name', async () => {
    const user = await userWith('3o!');
    const answers = [...user.filesOf({ 'start.txt': START, 'out.txt': RIGHT }), ...user.filesOf({ 'out.txt': WALLED })];
    let verdicts: string[] = [];
    user.willAnswer('check', () => ({ answers, generations: 1n }));
    user.willAnswer(
      'grades',
      ({ grading }) => void (verdicts = grading.results.map(({ file, kind }) => `${file} ${kind}`)),
    );
    await user.choose('Check answers…');
    expect(verdicts).toEqual(['out.txt right', 'out.txt (2) wrong']);
  });

  it('asks for the start if no answer fits the pattern on screen, and shows a wrong answer on the grid', async () => {
    const user = await userWith('3o!', 'B3/S23:T6,5');
    user.willAnswer('check', () => ({
      answers: user.filesOf({ 'ben.txt': WALLED, 'handout.txt': START }),
      generations: 1n,
    }));
    user.willAnswer('list', () => 'handout.txt');
    user.willAnswer('grades', ({ grading }) => grading.results.find((result) => result.kind === 'wrong'));
    await user.choose('Check answers…');
    expect([user.simulation.status().generation, await user.cells()]).toEqual([1n, 'o$o$o!']);
  });
});
