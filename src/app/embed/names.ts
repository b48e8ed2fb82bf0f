export const TAG = 'vivarium-player';

/** The scripts lie beside the application's index.html. scripts/build-player.mjs writes them. */
export const SCRIPT = `${TAG}.js`;
export const FULL_SCRIPT = `${TAG}-full.js`;
