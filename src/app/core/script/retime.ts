// In a file, a script's time counts from the file's own generation. In a world, it counts from generation 0.
import type { Annotation } from './annotations';
import { openingOf } from './playback';
import { type Script, scriptOf } from './script';
import { changedBy, type Replacement, replaced, type Statement } from './statements';

/** An annotation whose time has passed is kept, for a generation that no run in LifeViewer reaches. */
const NEVER = 999_999_999;

/** Past this, positions would lose their precision, and the script is left as it is. */
const MOST_GENERATIONS = 2n ** 32n;

/** The comments with their script's time counting from a later generation, or with a negative one, an earlier. */
export function retimed(comments: readonly string[], generation: bigint): readonly string[] {
  if (generation === 0n || generation > MOST_GENERATIONS || generation < -MOST_GENERATIONS) return comments;
  const script = scriptOf(comments);
  const passed = Number(generation);
  return replaced(comments, [
    ...script.annotations.flatMap((annotation) => moved(script, annotation, passed)),
    ...script.statements.flatMap((statement) => redated(statement, passed)),
    ...trackedView(script, passed),
  ]);
}

function moved({ statements }: Script, { style, statement }: Annotation, passed: number): Replacement[] {
  const age = style.generations ? Math.max(0, passed - style.generations[0]) : passed;
  const coordinates = statements[statement].numbers.slice(0, -1);
  return coordinates.flatMap((token, at) => changedBy(token, age * style.velocity[at % 2 === 0 ? 'x' : 'y']));
}

function redated({ word, numbers }: Statement, passed: number): Replacement[] {
  const [first, last] = numbers;
  if (word.text === 'STOP' && first)
    return first.value > passed ? changedBy(first, -passed) : [{ ...first, text: 'OFF' }];
  if (!['LABELT', 'ARROWT'].includes(word.text) || !last) return [];
  if (last.value < passed) return [first, last].map((token) => ({ ...token, text: String(NEVER) }));
  return [...changedBy(first, -Math.min(passed, first.value)), ...changedBy(last, -passed)];
}

function trackedView({ statements, playback: { track } }: Script, passed: number): Replacement[] {
  return openingOf(statements).flatMap(({ word, numbers: [place] }) => {
    const speed = { X: track?.x, Y: track?.y }[word.text];
    return place && typeof speed === 'number' ? changedBy(place, speed * passed) : [];
  });
}
