// The module for the plane's tiles.
export { clear, isFull, setLimit } from './tiles/store';
export { advance, countChanges } from './tiles/step';
export { addTransfers, transfers, rewind, takeTransfers } from './tiles/transfers';
