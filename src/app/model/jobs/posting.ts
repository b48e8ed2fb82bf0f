import { describeVerdict } from '../../core/analysis/describe';
import type { Engine } from '../../core/engine/engine';
import type { OnProgress } from '../../core/engine/evolve';
import { type Post, writePost } from '../../core/formats/post';
import { identified } from './identifying';

export interface PostRequest extends Omit<Post, 'facts'> {
  /** Of objects, by apgcode. */
  readonly names: ReadonlyMap<string, string>;
}

export function postOf(engine: Engine, request: PostRequest, onProgress: OnProgress): string {
  const { verdict, since, facts } = identified(engine, request.world, null, { onProgress });
  const sentence = describeVerdict(verdict, (apgcode) => request.names.get(apgcode), since);
  return writePost({ ...request, facts: [sentence, ...facts.map(({ label, value }) => `${label}: ${value}`)] });
}
