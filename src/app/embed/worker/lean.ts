// The worker in the element's own script: RLE, plaintext and links, under rules of two states.
import { isOrdinary } from '../../core/rules/surface';
import { readLean } from './lean-reader';
import { serve } from './serve';

serve({ read: readLean, runs: isOrdinary });
