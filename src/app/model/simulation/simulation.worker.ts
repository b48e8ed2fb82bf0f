import { Engine } from '../../core/engine/engine';
import { Host } from './host';
import type { ToWorker } from './protocol';
import type { Post } from './publisher';

const post: Post = (message, transfer) => postMessage(message, { transfer });
let host: Host;

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.type !== 'configure') return host.receive(data);
  host = new Host(new Engine({ memoryMb: data.memoryMb }), post);
  // The lock is held for life: the page learns of a silent death by being granted it.
  navigator.locks?.request(data.lock, () => new Promise(() => post({ type: 'locked' }))).catch(() => undefined);
});
