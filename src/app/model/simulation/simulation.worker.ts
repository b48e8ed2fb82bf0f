import { Engine } from '../../core/engine/engine';
import { servePlayer } from '../../player/worlds';
import { holdLifeLock } from '../silent-death';
import { Host } from './host';
import type { ToWorker } from './protocol';
import type { Post } from './publisher';

const PICTURES_MEMORY_MB = 64;

const post: Post = (message, transfer) => postMessage(message, { transfer });
let host: Host;
let pictures: Engine | undefined;

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  // Live pictures share this worker, so that a first start need not load the engines twice.
  if (data.type === 'play') return servePlayer(data.port, (pictures ??= new Engine({ memoryMb: PICTURES_MEMORY_MB })));
  if (data.type !== 'configure') return host.receive(data);
  host = new Host(new Engine({ memoryMb: data.memoryMb }), post);
});

holdLifeLock();
