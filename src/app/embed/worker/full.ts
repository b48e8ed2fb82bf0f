// What the worker becomes when a pattern needs it: every format and every engine.
import { linkStateEngine } from '../../core/engine/engine';
import { STATE_ENGINE } from '../../core/engine/states/state-universe';
import { readPattern } from '../../core/formats/read';
import { serve } from './serve';

linkStateEngine(STATE_ENGINE);
serve({ read: readPattern, runs: () => true });
