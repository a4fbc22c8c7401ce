import { Group, LatheGeometry, Mesh, Vector2, type Material as Finish } from 'three';
import type { Context } from '../art/canvas';
import { coordinates } from '../art/coordinates';
import { slabOutline } from '../art/outline';
import { paintBoardTop, paintStandTop } from '../art/surfaces';
import { corners, inset, type Point, type Rect } from '../geometry';
import { SEATS } from '../layout';
import type { Scene } from '../scene';
import { TILE_SQUARES, type Theme } from '../theme';
import { buildPrism } from './prism';
import type { Supplies } from './supplies';
import { toLayout, toWorld } from './world';

/** The height of the board's top above the ground. */
export const depthOf = ({ body }: Theme) => body.thickness + (body.feet ?? 0);

const STAND_PLATE = 0.24;
/** Lines that recede look thinner than they are. */
const LINE_WEIGHT = 1.6;
const LARGEST_TEXTURE = 2048;

// Turned on a lathe: the radius at each height, from the ground up, both as shares of the height.
// prettier-ignore
const FOOT = [[0.24, 0], [0.3, 0.08], [0.48, 0.2], [0.58, 0.42], [0.52, 0.66], [0.3, 0.82], [0.5, 0.92], [0.5, 1]];
// prettier-ignore
const POST = [[0.07, 0], [0.07, 0.16], [0.04, 0.22], [0.06, 0.45], [0.04, 0.85], [0.07, 1]];

/** The board and its two stands. */
export function buildFurniture(scene: Scene, supplies: Supplies): Group {
  const { layout, material, set, bottom, notation } = scene;
  const { body } = material.theme;
  const unit = layout.square.width;
  const depth = depthOf(material.theme);
  const group = new Group();

  const sides = supplies.surface(supplies.tile(material.images.side), body.gloss);
  // Light that comes from within shows most on the sides, which the lamp hardly reaches.
  sides.color.setScalar(1 + 1.6 * (body.glow ?? 0));
  const standSides = body.feet
    ? supplies.surface(supplies.tile(material.images.stand), body.gloss)
    : sides;
  const shaded = supplies.keep(standSides.clone());
  shaded.color.setScalar(0.45);

  function slab(rect: Rect, thickness: number, side: Finish, paint?: (context: Context) => void) {
    const scale = Math.min(
      1.5 * devicePixelRatio,
      LARGEST_TEXTURE / Math.max(rect.width, rect.height),
    );
    const geometry = buildPrism({
      outline: slabOutline(rect, body, unit).map((point) => toWorld(point, layout)),
      bottom: -thickness,
      top: () => 0,
      bevel: 0.045,
      topUv(point) {
        const { x, y } = toLayout(point, layout);
        return { x: (x - rect.x) / rect.width, y: (y - rect.y) / rect.height };
      },
      sideUv: (along, height) => ({ x: along / TILE_SQUARES.side, y: -height / TILE_SQUARES.side }),
    });
    // A top without a painting lies in the shade of what stands on it.
    const top = paint ? supplies.surface(supplies.painted(rect, scale, paint), body.gloss) : shaded;
    const mesh = new Mesh(supplies.keep(geometry), [top, side]);
    group.add(mesh);
    return mesh;
  }

  function leg(at: Point, profile: number[][], height: number, finish: Finish) {
    const points = profile.map(([radius, level]) => new Vector2(radius, level));
    const geometry = new LatheGeometry(points, 8).toNonIndexed();
    geometry.computeVertexNormals();
    const mesh = new Mesh(supplies.keep(geometry), finish);
    const { x, y } = toWorld(at, layout);
    mesh.position.set(x, -depth, y);
    mesh.scale.setScalar(height);
    group.add(mesh);
  }

  slab(layout.board, body.thickness, sides, (context) => {
    paintBoardTop(context, layout, material, LINE_WEIGHT);
    const { font, labels } = coordinates(layout, bottom, notation);
    Object.assign(context, { font, textAlign: 'center', fillStyle: material.theme.coordinates });
    for (const { text, x, y } of labels) context.fillText(text, x, y);
  });
  for (const seat of SEATS) {
    const stand = layout.stands[seat];
    slab(stand, body.feet ? STAND_PLATE : depth, standSides, (context) =>
      paintStandTop(context, layout, material, { seat, set }),
    );
    if (body.feet) {
      for (const corner of corners(inset(stand, 0.36 * unit))) {
        leg(corner, POST, depth - STAND_PLATE, standSides);
      }
      const base = slab(inset(stand, 0.12 * unit), STAND_PLATE, standSides);
      base.position.y = STAND_PLATE - depth;
    }
  }
  if (body.feet) {
    for (const corner of corners(inset(layout.board, 0.68 * unit)))
      leg(corner, FOOT, body.feet, sides);
  }
  return group;
}
