import { MathUtils, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { bounds, centre, clamp, corners, type Projection } from '../geometry';
import type { Layout } from '../layout';
import { toLayout, toWorld } from './world';

/** Where the player has put the camera, as changes from its usual place. Angles are in degrees. */
export interface Orbit {
  turn: number;
  tilt: number;
  zoom: number;
}

export const HOME: Orbit = { turn: 0, tilt: 0, zoom: 1 };

export const withinLimits = ({ turn, tilt, zoom }: Orbit): Orbit => ({
  turn: clamp(turn, -50, 50),
  tilt: clamp(tilt, -20, 24),
  zoom: clamp(zoom, 0.75, 1.4),
});

const DISTANCE = 27;
/** A phone looks down more steeply, to keep its squares large enough for a finger. */
const ELEVATIONS: Record<Layout['style'], number> = { stands: 53, rows: 64, columns: 62 };
/** Input aims at half the height of a piece, between its top and the square under it. */
const AIM_HEIGHT = 0.1;

function aim(camera: PerspectiveCamera, elevation: number, turn: number) {
  camera.rotation.set(-MathUtils.degToRad(elevation), MathUtils.degToRad(turn), 0, 'YXZ');
  camera.position.set(0, 0, DISTANCE).applyEuler(camera.rotation);
  camera.updateMatrixWorld();
}

/** The lens that fits the board and both stands: pixels per unit of slope, and where it points. */
function fit(camera: PerspectiveCamera, layout: Layout, depth: number) {
  const inSight = (rect: Layout['board'], height: number) =>
    corners(rect).map((corner) => {
      const { x, y } = toWorld(corner, layout);
      const seen = new Vector3(x, height, y).applyMatrix4(camera.matrixWorldInverse);
      return { x: seen.x / -seen.z, y: seen.y / -seen.z };
    });
  const { board, stands, style } = layout;
  const box = bounds([
    ...[board, stands.near, stands.far].flatMap((rect) => inSight(rect, 0.15)),
    // Only a large screen has room to show off the whole depth of the board.
    ...inSight(board, style === 'stands' ? -depth : -0.3),
  ]);
  const margin = style === 'stands' ? 0.965 : 0.995;
  const scale = margin * Math.min(layout.width / box.width, layout.height / box.height);
  return { scale, ...centre(box) };
}

/**
 * The camera for a layout. At a `rise` of 0 it looks straight down and sees just what the 2D view
 * shows, and at 1 it has come to its orbit. `depth` is the height of the board above the ground.
 */
export function placeCamera(layout: Layout, depth: number, orbit: Orbit, rise: number) {
  const camera = new PerspectiveCamera();
  const elevation = ELEVATIONS[layout.style] + orbit.tilt;
  aim(camera, elevation, orbit.turn);
  const lens = fit(camera, layout, depth);
  aim(camera, MathUtils.lerp(90, elevation, rise), orbit.turn * rise);

  const scale = MathUtils.lerp(layout.square.width * DISTANCE, lens.scale * orbit.zoom, rise);
  const [near, far] = [DISTANCE / 3, DISTANCE * 4];
  const [x, y] = [lens.x * rise * near, lens.y * rise * near];
  const [across, up] = [(near * layout.width) / 2 / scale, (near * layout.height) / 2 / scale];
  camera.projectionMatrix.makePerspective(x - across, x + across, y + up, y - up, near, far);
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  return camera;
}

export function projectionOf(camera: PerspectiveCamera, layout: Layout): Projection {
  const plane = new Plane(new Vector3(0, 1, 0), -AIM_HEIGHT);
  return {
    toScreen(point) {
      const { x, y } = toWorld(point, layout);
      const seen = new Vector3(x, AIM_HEIGHT, y).project(camera);
      return { x: ((1 + seen.x) * layout.width) / 2, y: ((1 - seen.y) * layout.height) / 2 };
    },
    toLayout({ x, y }) {
      const caster = new Raycaster();
      const seen = new Vector2((2 * x) / layout.width - 1, 1 - (2 * y) / layout.height);
      caster.setFromCamera(seen, camera);
      const hit = caster.ray.intersectPlane(plane, new Vector3());
      return hit ? toLayout({ x: hit.x, y: hit.z }, layout) : { x: -1, y: -1 };
    },
  };
}
