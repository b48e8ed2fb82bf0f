/** The build puts the bundled worker/full.ts here. */
declare const FULL_WORKER: string;

export const code = FULL_WORKER;
