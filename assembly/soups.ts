// The module for soup searches: the plane's tiles, and a sheet on which their cells are traced and taken apart.
export { clear, setLimit } from './tiles/store';
export { advance } from './tiles/step';
export { addList, cellList, isAlive, matchesList, population } from './soups/run';
export { clearTileAt, isEmptyAround, listIsolated } from './soups/isolated';
export { beginTrace, trace } from './soups/sheet';
export { listClusters } from './soups/clusters';
