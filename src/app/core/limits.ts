import { Refusal } from './refusal';

export const MEGABYTE = 1024 * 1024;

/** Input past these limits is refused, with a message that names the limit. */
export const MAX_GRID_SIDE = 16_384;
export const MAX_FILE_BYTES = 64 * MEGABYTE;
export const MAX_LISTED_CELLS = 50_000_000;
export const MAX_LISTED_EXTENT = 2 ** 30;
export const MAX_MACROCELL_NODES = 4_000_000;
export const MAX_BOARD_LINES = 2_000_000;
export const MAX_SEPARATED_ROW = MEGABYTE;
export const MAX_ZIP_ENTRIES = 10_000;
export const MAX_STATES = 256;
export const MAX_RANGE = 500;
export const MAX_RULE_FILE_BYTES = 8 * MEGABYTE;
export const MAX_RULE_TREE_ENTRIES = 2 ** 21;
export const MAX_RULE_LIST_BYTES = 8_000_000;
export const MAX_RULE_TRANSITIONS = 500_000;
export const MAX_GENERATION = 10n ** 1000n;
export const DEFAULT_MEMORY_MB = 1024;
export const PHONE_MEMORY_MB = 256;

/** Where the command serves the application. */
export const DEFAULT_PORT = 3023;

/** Of a list of cells in a script, where each takes some 80 bytes. */
export const MAX_API_CELLS = 5_000_000;

/** Of an exercise's board. */
export const MAX_BOARD_CELLS = 1_000_000;

/** In cells times generations. Every usual mistake is run a cell at a time, as far as the right program. */
export const MAX_CHECKED_WORK = 250_000_000;

export function checkGeneration(generation: bigint): void {
  if (generation > MAX_GENERATION) throw new Refusal('That would pass the limit of generation 10^1000.');
}
