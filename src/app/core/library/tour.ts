import { viewOfCells } from '../display/camera';
import { type Exhibit, paceOf } from '../exhibit';
import { CONWAY } from '../rules/rule';
import { PLANE } from '../rules/surface';
import { NO_INFO } from '../world';
import { GLIDER, GOSPER_GUN, PULSAR, type Placed, literal } from './literal';

/** Its world's name is its title. */
export interface TourStep extends Exhibit {
  /** Names it in a link, for ever. */
  readonly id: string;
  /** Whether cells show their numbers of live neighbors. Such a step is for Step, and the others are for Run. */
  readonly showsCounts: boolean;
  /** What to say once it has been stepped. */
  readonly answer?: string;
  /** Guesses to pick from first, and the index of the right one. */
  readonly guesses?: { readonly options: readonly string[]; readonly right: number };
}

type Frame = readonly [x: number, y: number, width: number, height: number];

function step(id: string, name: string, cells: Placed[], frame: Frame | null, rate: number, words: Words): TourStep {
  const [x, y, width, height] = (frame ?? []).map(BigInt);
  return {
    id,
    world: { rule: CONWAY, surface: PLANE, generation: 0n, pattern: literal(...cells), info: { ...NO_INFO, name } },
    view: frame && viewOfCells({ x, y, width, height }),
    pace: paceOf(rate),
    showsCounts: words.answer !== undefined,
    ...words,
  };
}

type Words = Pick<TourStep, 'caption' | 'answer' | 'guesses'>;

// prettier-ignore
export const TOUR: readonly TourStep[] = [
  step('loneliness', 'Rule 1: loneliness', [['o3b2o!']], [-1, -2, 8, 5], 1, {
    caption: 'Every cell is alive or dead, and its number counts the live cells among the eight around it. A live cell with fewer than 2 dies.',
    answer: 'All three had 0 or 1, so they died. That was one generation: every cell changes at the same moment.' }),
  step('overcrowding', 'Rule 2: overcrowding', [['obo$bo$obo!']], [-2, -1, 7, 5], 1, {
    caption: 'A live cell with more than 3 live neighbors dies too. Watch the 4 in the middle.',
    answer: 'The middle died of overcrowding, and the corners of loneliness. The four new cells are rule 4’s work.' }),
  step('survival', 'Rule 3: survival', [['2o3bo$2o2bobo$5bo!']], [-1, -1, 9, 5], 1, {
    caption: 'A live cell with 2 or 3 live neighbors lives on.',
    answer: 'Every live cell had 2 or 3, so nothing changed.' }),
  step('birth', 'Rule 4: birth', [['2o$o!']], [-2, -2, 6, 6], 1, {
    caption: 'A dead cell with exactly 3 live neighbors comes alive. Can you find the one?',
    answer: 'The empty corner had 3, and was born. Those four rules are the whole game.' }),
  step('predict', 'Predict, then step', [['3o!']], [-2, -2, 7, 5], 2, {
    caption: 'Use the numbers. What will this row be one generation from now?',
    guesses: { options: ['Gone', 'The same', 'Upright'], right: 2 },
    answer: 'The ends had 1 and died, the middle had 2 and lived, and the 3s above and below were born. This is the blinker.' }),
  step('still-lifes', 'Still lifes', [['2o$2o!'], ['b2o$o2bo$b2o!', 5], ['b2o$o2bo$bobo$2bo!', 0, 5], ['2o$obo$bo!', 6, 6]], [-2, -1, 13, 11], 4, {
    caption: 'The block, the beehive, the loaf and the boat never change. Run them, then click beside one to upset it.' }),
  step('oscillators', 'Oscillators', [[PULSAR], ['3o!', 18, 1], ['b3o$3o!', 17, 5], ['2o$2o$2b2o$2b2o!', 17, 10]], [-2, -2, 25, 18], 3, {
    caption: 'These repeat. The blinker, the toad and the beacon take two generations, and the big pulsar takes three.' }),
  step('glider', 'The glider', [[GLIDER]], [-3, -2, 20, 16], 5, {
    caption: 'After four generations these five cells are back, one square further on. Nothing moves: cells only die and are born.' }),
  step('gun', 'The glider gun', [[GOSPER_GUN]], [-3, -3, 48, 30], 15, {
    caption: 'Conway guessed that no pattern could grow for ever. In 1970 Bill Gosper’s group found this one, which fires a glider every 30 generations.' }),
  step('r-pentomino', 'The R-pentomino', [['b2o$2o$bo!']], null, 30, {
    caption: 'Five cells, and no way to know their future but to run it. They boil for 1,103 generations. Then it is your turn.' }),
];
