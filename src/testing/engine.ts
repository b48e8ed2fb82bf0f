import { Engine } from '../app/core/engine/engine';

/**
 * The engine for specs that need none of their own. Chromium allows a page only about a hundred WebAssembly memories,
 * and an engine that a spec file keeps holds several until the run ends.
 */
export const engine = new Engine();
