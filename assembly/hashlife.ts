// The unbounded engine's module.
export { capacity, indexSome, join, leaf, resize, used } from './hashlife/heap';
export { countNodes, mark, marked, markRecent, sweep, unmarkAll } from './hashlife/collect';
export { countOnlyIn, countSquares, population } from './hashlife/count';
export { begin, frameAt, resume, run } from './hashlife/leap';
export { fillTransfers, joinTransfers, transfers } from './hashlife/transfers';

export { assemble, extremeOf, listSquares, reserveList } from './hashlife/placed';
