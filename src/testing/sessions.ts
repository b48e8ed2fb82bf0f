import { NO_INFO, type World } from '../app/core/world';
import { Editor } from '../app/model/simulation/editor';
import { changesTo } from '../app/model/simulation/operations';
import { isAtStake, isInFile } from '../app/model/simulation/save-state';
import { Session } from '../app/model/simulation/session';
import { statusOf } from '../app/model/simulation/status';
import { engine as sharedEngine } from './engine';
import { bodyOf, cellsOf } from './patterns';

/** What the simulation worker holds, begun with this world. */
export function sessionOf(world: World, engine = sharedEngine) {
  const session = new Session(engine);
  const editor = new Editor(session);
  editor.begin({ ...world, info: NO_INFO });
  return {
    session,
    editor,
    ...changesTo(session, editor),
    cells: () => cellsOf(session.universe.extract()),
    body: () => bodyOf(session.universe.extract()),
    status: () => ({
      ...statusOf(session, editor),
      unsaved: !isInFile(session.saveState, session.universe.generation),
      atStake: isAtStake(session.saveState),
    }),
  };
}

/** Does sliced work to its end. */
export function finish(work: Iterator<unknown>) {
  while (!work.next().done);
}

export const at = (x: number | bigint, y: number | bigint) => ({ x: BigInt(x), y: BigInt(y) });

export const rectOf = (x: number, y: number, width: number, height: number) => ({
  ...at(x, y),
  width: BigInt(width),
  height: BigInt(height),
});
