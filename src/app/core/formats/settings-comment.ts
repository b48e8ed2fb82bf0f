import { checkSurface, type Grid, type GridEdges, isGrid, type Surface } from '../rules/surface';
import type { PatternFile } from './pattern-file';

// What a format has no place for goes in one comment, which other programs skip:
//   #C Vivarium: edges=cylinder-x size=80x50
export const SETTINGS_LABEL = 'Vivarium';

const EDGES_WITHOUT_SUFFIX: readonly GridEdges[] = ['cylinder-x', 'cylinder-y', 'frozen'];

export interface Settings {
  readonly rule?: string;
  readonly position?: string;
  readonly generation?: bigint;
}

/** The comment for the settings, and for edges that no suffix can spell. No line if there is nothing to say. */
export function settingsLines(mark: string, surface: Surface, settings: Settings = {}): string[] {
  const needsEdges = isGrid(surface) && EDGES_WITHOUT_SUFFIX.includes(surface.edges);
  const edges = needsEdges ? { edges: surface.edges, size: `${surface.columns}x${surface.rows}` } : {};
  const pairs = Object.entries({ ...edges, ...settings }).filter(([, value]) => value);
  return pairs.length > 0 ? [`${mark} ${SETTINGS_LABEL}: ${pairs.map((pair) => pair.join('=')).join(' ')}`] : [];
}

/** Takes what the comment says, if it stands before an index and the format's own fields have not said otherwise. */
export function readSettings(file: PatternFile, end: number): void {
  const comment = new RegExp(`^[ \\t]*(?:#[CD]|!) ?${SETTINGS_LABEL}:.*`, 'm').exec(file.text.slice(0, end));
  if (!comment) return;
  const { 0: line, index: at } = comment;
  const rule = / rule=(\S+)/.exec(line);
  if (rule && !file.rule) file.setRule(rule[1], at);
  const generation = / generation=(\S+)/.exec(line);
  if (generation) file.setGeneration(generation[1], at);
  const position = / position=(-?\d+),(-?\d+)/.exec(line);
  if (position) file.position ??= file.pointAt(at, position[1], position[2]);
  if (line.includes(' edges=')) file.surface ??= gridIn(file, line, at);
}

function gridIn(file: PatternFile, line: string, at: number): Grid {
  const edges = EDGES_WITHOUT_SUFFIX.find((name) => line.includes(` edges=${name}`));
  const size = / size=(\d+)x(\d+)/.exec(line);
  if (!edges || !size) throw file.refusal(at, 'The comment on edges should read like "edges=cylinder-x size=80x50".');
  const grid = { edges, columns: Number(size[1]), rows: Number(size[2]) };
  file.checkLine(at, () => checkSurface(grid));
  return grid;
}
