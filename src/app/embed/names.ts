export const TAG = 'vivarium-player';

/** The script lies beside the application's index.html. scripts/build-player.mjs writes it. */
export const SCRIPT = `${TAG}.js`;
