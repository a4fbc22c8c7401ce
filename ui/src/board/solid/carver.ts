import { PlaneGeometry, type BufferGeometry, type Material as Finish } from 'three';
import { pathOf } from '../art/canvas';
import { heightOf, pieceOutline } from '../art/outline';
import { faceKey, FLAT_OF_FACE, paintBlank, paintSign, stain, type PieceLook } from '../art/piece';
import { pieceSize } from '../layout';
import type { Scene } from '../scene';
import { frontFace } from '../spots';
import { buildPrism } from './prism';
import { fillBlurred, type Supplies } from './supplies';

/** A piece is a wedge, thickest at its foot. */
const THICKNESS = { foot: 0.3, tip: 0.14 };
const FACE = { x: -0.55, y: -0.55, width: 1.1, height: 1.1 };
const SHADOW = { x: -0.9, y: -0.9, width: 1.8, height: 1.8 };
/** The face's top corners lie outside the pentagon, and one of them colours the sides. */
const SIDE_UV = { x: 0.06, y: 0.06 };

/** Makes the shapes and faces of one set of pieces, each when it is first needed. */
export class Carver {
  readonly shadow: { geometry: BufferGeometry; finish: Finish };
  readonly #shapes = new Map<string, BufferGeometry>();
  readonly #faces = new Map<string, Finish>();

  constructor(
    private readonly scene: Scene,
    private readonly supplies: Supplies,
  ) {
    const map = supplies.painted(SHADOW, 48, (context) => {
      const outline = pathOf(pieceOutline('gold'));
      fillBlurred(context, outline, 0.2, 'rgb(16 8 0 / 62%)');
    });
    map.flipY = true;
    const plane = new PlaneGeometry(SHADOW.width, SHADOW.height).rotateX(-Math.PI / 2);
    this.shadow = { geometry: supplies.keep(plane), finish: supplies.film(map) };
  }

  /** In squares. A shape is 1 long, and is scaled by this. */
  sizeOf({ kind }: PieceLook): number {
    const { layout } = this.scene;
    return (0.96 * heightOf(kind) * pieceSize(layout)) / layout.square.width;
  }

  shapeOf({ kind }: PieceLook): BufferGeometry {
    const key = frontFace(kind);
    const shape = this.#shapes.get(key) ?? this.supplies.keep(this.#cut(kind));
    this.#shapes.set(key, shape);
    return shape;
  }

  faceOf(look: PieceLook): Finish {
    const key = faceKey(look);
    const face = this.#faces.get(key) ?? this.#paint(look);
    this.#faces.set(key, face);
    return face;
  }

  #cut(kind: PieceLook['kind']): BufferGeometry {
    return buildPrism({
      outline: pieceOutline(kind, this.scene.material.theme.pieces.chipping),
      bottom: 0,
      top: ({ y }) => THICKNESS.tip + (y + 0.5) * (THICKNESS.foot - THICKNESS.tip),
      bevel: (1 - FLAT_OF_FACE) / 2.6,
      topUv: ({ x, y }) => ({ x: (x - FACE.x) / FACE.width, y: (y - FACE.y) / FACE.height }),
      sideUv: () => SIDE_UV,
    });
  }

  #paint({ kind, color, stained }: PieceLook): Finish {
    const { material, set, layout } = this.scene;
    const { edge, trim, gloss, chipping } = material.theme.pieces;
    const look = { kind, color, stained };
    const pixels = Math.min(256, 1.5 * devicePixelRatio * pieceSize(layout));
    const map = this.supplies.painted(FACE, pixels, (context) => {
      paintBlank(context, material, look);
      paintSign(context, material, set, look);
      if (trim) {
        context.strokeStyle = trim;
        context.lineWidth = 0.09;
        context.stroke(pathOf(pieceOutline(kind, chipping)));
      }
      const corner = new Path2D('M-.55-.55h.16v.16h-.16Z');
      context.fillStyle = edge;
      context.globalAlpha = 0.55;
      context.fill(corner);
      context.globalAlpha = 1;
      if (stained) stain(context, material, corner);
    });
    // A highlight across the face would grey the sign, so the gloss is kept low.
    return this.supplies.surface(map, 0.2 * gloss);
  }
}
