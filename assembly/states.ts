// HashLife for many states: the two-state heap and leap, over cells that are 4×4 bits each. See states/magnify.ts.
export { capacity, indexSome, join, leaf, resize, used } from './hashlife/heap';
export { countNodes, mark, marked, markRecent, sweep, unmarkAll } from './hashlife/collect';
export { countSquares, population } from './hashlife/count';
export { begin, frameAt, resume, run } from './hashlife/leap';
export { countOnlyIn, evolveBlock, pack, transfer, unpack } from './states/magnify';
export { program, setProgram } from './states/program';

export { assemble, extremeOf, listSquares, reserveList } from './hashlife/placed';
