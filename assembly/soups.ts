// The module for soup searches: the plane's tiles, and a sheet on which their cells are traced and taken apart.
export { setLimit } from './tiles/store';
export { advance } from './tiles/step';
export { cellList, matchesList, population, startFromList } from './soups/run';
export { beginTrace, trace } from './soups/sheet';
export { listClusters } from './soups/clusters';
