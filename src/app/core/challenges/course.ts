// The challenges that come with the application. Links and stored progress use their ids and areas, so those stay.
import { PLAIN } from '../exhibit';
import type { Rect } from '../geometry';
import { GLIDER, GOSPER_GUN, literal, type Placed, PULSAR } from '../library/literal';
import { cropped, without } from '../pattern/pattern';
import { CONWAY } from '../rules/rule';
import { PLANE } from '../rules/surface';
import { NO_INFO } from '../world';
import type { Challenge, Goal } from './challenge';

export interface Exercise extends Challenge {
  readonly id: string;
}

interface Setting {
  readonly sentence: string;
  readonly hint: string;
  readonly area: readonly [x: number, y: number, width: number, height: number];
  readonly budget: number;
  readonly goal: Goal;
  readonly given?: readonly Placed[];
  /** A whole pattern, which is given but for its cells in the area. */
  readonly lacking?: Placed;
}

function exercise(
  id: string,
  name: string,
  { sentence, hint, budget, goal, given = [], lacking, ...setting }: Setting,
): Exercise {
  const [x, y, width, height] = setting.area.map(BigInt);
  const area: Rect = { x, y, width, height };
  const whole = lacking && literal(lacking);
  const pattern = whole ? without(whole, cropped(whole, area)) : literal(...given);
  const world = { rule: CONWAY, surface: PLANE, generation: 0n, pattern, info: { ...NO_INFO, name } };
  return { ...PLAIN, id, world, caption: sentence, terms: { area, budget, goal, hint } };
}

const MIDDLE = [-4, -4, 9, 9] as const;
const APPROACHING: readonly Placed[] = [[GLIDER, -11, -11]];

// prettier-ignore
export const CHAPTERS: Readonly<Record<string, readonly Exercise[]>> = {
  'Standing still': [
    exercise('still-life', 'A first still life', { area: MIDDLE, budget: 4, goal: { kind: 'still-life', population: 4 },
      sentence: 'Draw four cells that never change.',
      hint: 'Each live cell needs 2 or 3 live neighbors. Put yours as close together as they can be.' }),
    exercise('five-cells', 'Five cells at rest', { area: MIDDLE, budget: 5, goal: { kind: 'still-life', population: 5 },
      sentence: 'Draw a still life of five cells. No empty cell may have exactly 3 neighbors, or it comes alive.',
      hint: 'Start with four cells around an empty one, and fill in one corner.' }),
    exercise('seven-cells', 'A ring', { area: MIDDLE, budget: 7, goal: { kind: 'still-life', population: 7 },
      sentence: 'Draw a still life of seven cells.',
      hint: 'In a closed ring, each cell has its two neighbors. View ▸ Neighbor counts shows where a 3 is left.' }),
    exercise('table', 'Steady the table', { given: [['4o$o2bo!', -2, 0]], area: [-4, -4, 8, 4], budget: 4, goal: { kind: 'still-life' },
      sentence: 'Two cells are about to be born above this table. Stop that, and leave everything still.',
      hint: 'A birth needs exactly 3 neighbors, so a fourth prevents it. Leave one empty row.' }),
  ],
  'Repeating': [
    exercise('blinker', 'A first oscillator', { area: MIDDLE, budget: 3, goal: { kind: 'oscillator', period: 2 },
      sentence: 'Draw three cells that come back every second generation.',
      hint: 'The one in the middle must survive, so it needs both of the others.' }),
    exercise('six-cells', 'Six that repeat', { area: [-2, -2, 4, 4], budget: 6, goal: { kind: 'oscillator', period: 2, population: 6 },
      sentence: 'Fit an oscillator of six cells into this small square.',
      hint: 'Try two rows of three, one on top of the other and moved along by one.' }),
    exercise('pulsar', 'Mend the pulsar', { lacking: [PULSAR, -6, -6], area: [1, -7, 7, 7], budget: 12, goal: { kind: 'oscillator', period: 3 },
      sentence: 'A quarter of this oscillator is missing. Put it back.',
      hint: 'The rules are the same in a mirror, so a symmetric pattern stays symmetric. Mirror the quarter beside it.' }),
    exercise('row', 'The right row', { area: [-7, 0, 14, 1], budget: 14, goal: { kind: 'leave', objects: { xp15_4r4z4r4: 1 } },
      sentence: 'Rows of different lengths end very differently. Find the one that becomes an oscillator of period 15.',
      hint: 'It is longer than eight. Run each, and Reset.' }),
  ],
  'One cell matters': [
    exercise('spoil-a-block', 'Spoil a block', { given: [['2o$2o!', -1, -1]], area: [-3, -3, 6, 6], budget: 1, goal: { kind: 'die', generation: 10 },
      sentence: 'Add one cell, so that nothing is left.',
      hint: 'Overcrowd it. There are only a few really different places to try.' }),
    exercise('wake-a-beehive', 'Wake a beehive', { given: [['b2o$o2bo$b2o!', -2, -1]], area: [-4, -3, 8, 7], budget: 1, goal: { kind: 'last', generation: 1000 },
      sentence: 'One cell in the right place keeps this busy for over a thousand generations. Find the place.',
      hint: 'Try above its top row. A cell need not touch it to matter: it is enough to share an empty neighbor.' }),
    exercise('traffic-light', 'The traffic light', { area: MIDDLE, budget: 4, goal: { kind: 'leave', objects: { xp2_7: 4 } },
      sentence: 'Small things can grow. Make four cells turn into four blinkers.',
      hint: 'Try the shapes of Tetris.' }),
    exercise('honey-farm', 'The honey farm', { area: MIDDLE, budget: 7, goal: { kind: 'leave', objects: { xs6_696: 4 } },
      sentence: 'Grow four beehives from seven cells.',
      hint: 'A straight row will do.' }),
  ],
  'Moving': [
    exercise('glider', 'A first spaceship', { area: [-1, -1, 3, 3], budget: 5, goal: { kind: 'spaceship' },
      sentence: 'Draw five cells that travel.',
      hint: 'Fill the bottom row, and put one cell above its right end. The fifth goes in the top row.' }),
    exercise('lightweight', 'A larger ship', { lacking: ['bo2bo$o$o3bo$4o!', -2, -2], area: [1, -3, 4, 6], budget: 3, goal: { kind: 'spaceship' },
      sentence: 'This is the front of a ship that flies to the left. Give it a tail.',
      hint: 'Its bottom row has four cells. The other two are sparks, which stand apart in one column.' }),
    exercise('stop-a-glider', 'Stop a glider', { given: APPROACHING, area: MIDDLE, budget: 4, goal: { kind: 'die', generation: 100 },
      sentence: 'Put something in the glider’s way, so that both vanish.',
      hint: 'It must stay still until the glider arrives, so try a block. A move of one cell changes everything.' }),
    exercise('eater', 'Eat a glider', { given: APPROACHING, area: MIDDLE, budget: 7, goal: { kind: 'leave', objects: { xs7_178c: 1 } },
      sentence: 'An eater destroys a glider and mends itself. Place one so that only it is left.',
      hint: 'Insert eater1 from the Parts shelf of File ▸ Library, and use Try placements.' }),
    exercise('collision', 'Build with gliders', { given: APPROACHING, area: MIDDLE, budget: 5, goal: { kind: 'leave', objects: { xs8_6996: 1 } },
      sentence: 'Collisions can make things. Meet this glider with another, and leave a pond: a ring of eight cells.',
      hint: 'Draw a glider anywhere in the area, and ask for a hint again.' }),
  ],
  'The past': [
    exercise('parent', 'A parent', { area: MIDDLE, budget: 3, goal: { kind: 'become', generation: 1, target: literal(['2o$2o!']) },
      sentence: 'Draw three cells that become the faint block in one step.',
      hint: 'Three of its cells can be there already.' }),
    exercise('lone-cell', 'Parents of one cell', { area: MIDDLE, budget: 3, goal: { kind: 'become', generation: 1, target: literal(['o!']) },
      sentence: 'Many patterns have the same child, which is why Life has no single past. Leave just this one cell.',
      hint: 'Give it three neighbors that do not touch one another.' }),
    exercise('grandparent', 'A grandparent', { area: MIDDLE, budget: 4, goal: { kind: 'become', generation: 2, target: literal(['b2o$o2bo$b2o!', -2, -1]) },
      sentence: 'Become this beehive in two steps, from four cells.',
      hint: 'A full rectangle of two by three becomes it in one. What becomes that?' }),
  ],
  'Long lives': [
    exercise('methuselah', 'Five restless cells', { area: [-1, -1, 3, 3], budget: 5, goal: { kind: 'last', generation: 1000 },
      sentence: 'Keep five cells changing for a thousand generations.',
      hint: 'All five are joined by their sides, in a shape with no symmetry. One of them is in the middle.' }),
    exercise('record', 'Set a record', { area: [-4, -2, 8, 4], budget: 8, goal: { kind: 'last', generation: 2000 },
      sentence: 'Make eight cells last as long as you can. Nothing but running them can tell.',
      hint: 'Start from five cells that last long, and put three more where they will be reached. Seven cells can last 5,206.' }),
  ],
  'Building a gun': [
    exercise('shuttle', 'The queen bee', { lacking: ['9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!', -11, -3], area: [5, -4, 9, 9], budget: 4, goal: { kind: 'oscillator', period: 30 },
      sentence: 'The queen bee flies to and fro, and leaves a beehive at each turn. A block clears that away. Add the second block.',
      hint: 'It goes in the same rows as the first block, about the middle of the area.' }),
    exercise('gun-end', 'Anchor the gun', { lacking: [GOSPER_GUN, -18, -4], area: [12, -5, 9, 9], budget: 4, goal: { kind: 'gun', period: 30 },
      sentence: 'Two queen bees that meet just so make a glider. One of them still needs its block.',
      hint: 'It goes two rows higher than the block on the left.' }),
    exercise('gun', 'Build the gun', { lacking: [GOSPER_GUN, -18, -4], area: [2, -5, 7, 9], budget: 12, goal: { kind: 'gun', period: 30 },
      sentence: 'Add the second queen bee, and this pattern grows for ever.',
      hint: 'At the left edge of the area goes a full rectangle, two wide and three high. Each of its right corners touches one more cell, and two columns beyond that stands an upright pair.' }),
  ],
};

export const COURSE: readonly Exercise[] = Object.values(CHAPTERS).flat();
