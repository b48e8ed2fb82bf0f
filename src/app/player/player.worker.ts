import { Engine } from '../core/engine/engine';
import { PHONE_MEMORY_MB } from '../core/limits';
import { type FrameRequest, worldsOn } from './worlds';

const answer = worldsOn(new Engine({ memoryMb: PHONE_MEMORY_MB }));

addEventListener('message', ({ data }: MessageEvent<FrameRequest>) => {
  const reply = answer(data);
  if (reply) postMessage(reply);
});
