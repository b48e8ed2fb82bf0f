import { inspect } from '../../core/analysis/inspect';
import { hasCounts, neighborCounts } from '../../core/display/neighbor-counts';
import { agedTrails, tintChanges, tintGhost, tintHighlight, tintWrong } from '../../core/display/tints';
import { cellSize, rasterOf, tracked } from '../../core/display/viewport';
import { isDrawable, shapePattern } from '../../core/editing/shapes';
import { withNextGeneration } from '../../core/engine/universe';
import type { Raster, Span } from '../../core/geometry';
import { type Pattern, populationOf } from '../../core/pattern/pattern';
import { renderPattern } from '../../core/pattern/render';
import type { Editor } from './editor';
import { LaneFinder } from './lane-finder';
import type { Frame, Scene } from './protocol';
import type { Session } from './session';

/** Cells to pick out, which hold for one generation of one timeline. */
export interface Highlight {
  readonly cells: Pattern;
  readonly generation: bigint;
  readonly revision: number;
  /** For an answer's wrong cells, which are colored by what they should be, with no halo. */
  readonly areWrong?: boolean;
}

interface Afterimage {
  readonly raster: Raster;
  readonly generation: bigint;
  readonly shades: Uint8Array;
  readonly trails: Uint8Array;
}

const HALO_PIXELS = 5;

/** Turns the world and a scene into a frame. */
export class Projector {
  highlight: Highlight | null = null;
  private afterimage: Afterimage | null = null;
  private readonly lanes: LaneFinder;

  constructor(
    private readonly session: Session,
    private readonly editor: Editor,
  ) {
    this.lanes = new LaneFinder(session, editor.ghost);
  }

  frame(scene: Scene): Frame {
    const { generation, rule, surface } = this.session.universe;
    const viewport = tracked(scene.viewport, scene.tracking, generation);
    const raster = rasterOf(viewport);
    const shades = this.session.universe.render(raster);
    return {
      generation,
      viewport,
      shades,
      tints: this.tints(scene, raster, shades),
      counts: scene.counts && hasCounts(rule, surface) ? neighborCounts(this.session.universe, raster, shades) : null,
      selectedCells: this.editor.selection.rect && populationOf(this.editor.selection.cells()),
      inspection: scene.inspected && inspect(this.session.universe, scene.inspected),
      lanes: this.lanes.lanesFor(scene),
      isAstray: !shades.some(Boolean) && this.session.universe.population() > 0n,
    };
  }

  private tints(scene: Scene, raster: Raster, shades: Uint8Array): Uint8Array<ArrayBuffer> | null {
    const { rule } = this.session.universe;
    const highlighted = this.highlightedCells();
    const floating = this.floatingCells(scene);
    this.afterimage = scene.trails ? this.nextAfterimage(raster, shades) : null;
    if (!this.afterimage && !scene.previewChanges && !highlighted && !floating) return null;

    const tints = new Uint8Array(shades.length);
    if (this.afterimage) tints.set(this.afterimage.trails);
    if (scene.previewChanges) {
      const next = withNextGeneration(this.session.universe, (copy) => copy.render(raster));
      tintChanges(tints, shades, next, rule);
    }
    if (highlighted && this.highlight?.areWrong) {
      tintWrong(tints, shades, renderPattern(highlighted, raster));
    } else if (highlighted) {
      const radius = Math.ceil(HALO_PIXELS / Math.max(1, cellSize(scene.viewport)));
      tintHighlight(tints, shades, renderPattern(highlighted, raster), raster.x.samples, radius);
    }
    if (floating) tintGhost(tints, shades, renderPattern(floating, raster, rule.states), rule);
    return tints;
  }

  private highlightedCells(): Pattern | null {
    const { highlight, session } = this;
    const holds = highlight?.revision === session.revision && highlight.generation === session.universe.generation;
    return holds ? highlight.cells : null;
  }

  private floatingCells({ ghostAt, sketch }: Scene): Pattern | null {
    if (ghostAt && this.editor.ghost.held) return this.editor.ghost.cellsAt(ghostAt);
    return sketch && isDrawable(sketch) ? shapePattern(sketch) : null;
  }

  /** Trails age once for each picture of a later generation, and vanish when the view moves or time goes back. */
  private nextAfterimage(raster: Raster, shades: Uint8Array): Afterimage {
    const { generation, rule } = this.session.universe;
    const last = this.afterimage;
    const continues = last && last.generation <= generation && sameRaster(last.raster, raster);
    let trails: Uint8Array;
    if (!continues) trails = new Uint8Array(shades.length);
    else if (last.generation < generation) trails = agedTrails(last.trails, last.shades, shades, rule);
    else trails = last.trails.map((tint, i) => (last.shades[i] === shades[i] ? tint : 0));
    return { raster, generation, shades: shades.slice(), trails };
  }
}

function sameRaster(a: Raster, b: Raster): boolean {
  const same = (p: Span, q: Span): boolean => p.start === q.start && p.cells === q.cells && p.samples === q.samples;
  return same(a.x, b.x) && same(a.y, b.y);
}
