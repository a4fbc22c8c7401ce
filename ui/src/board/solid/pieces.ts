import { Group, MathUtils, Mesh } from 'three';
import type { Placement } from '../placement';
import type { Scene } from '../scene';
import type { Carver } from './carver';
import { SHADOW_FALL } from './ground';
import { easeInOut, toWorld } from './world';

interface Pose {
  x: number;
  z: number;
  lift: number;
  turn: number;
  /** About its long axis, as it turns over. */
  roll: number;
}

interface Figure {
  piece: Placement;
  size: number;
  body: Mesh;
  shadow: Mesh;
  from: Pose;
  to: Pose;
  /** When its journey from one pose to the other began, and how long it takes. */
  startedAt: number;
  duration: number;
}

const LIFTS = { lying: 0, selected: 0.2, carried: 0.36 };
/** A piece's height makes it look further up the board than it is, so it stands a little nearer. */
const NUDGE = 0.06;
const PILE = { lift: 0.1, shift: 0.035 };
const DURATIONS_MS = { slide: 220, turn: 380 };

function poseOf(piece: Placement, { layout }: Scene): Pose {
  const { x, y } = toWorld(piece, layout);
  return {
    x,
    z: y + piece.pile * PILE.shift,
    lift: LIFTS[piece.state] + piece.pile * PILE.lift,
    turn: piece.turned ? Math.PI : 0,
    roll: 0,
  };
}

function poseAt({ from, to, startedAt, duration }: Figure, now: number): Pose {
  if (now >= startedAt + duration) return to;
  const t = easeInOut(Math.max(0, now - startedAt) / duration);
  const between = (key: keyof Pose) => MathUtils.lerp(from[key], to[key], t);
  // A piece hops over its neighbours, and high enough to turn over.
  const hop = Math.min(0.55, 0.22 * Math.hypot(to.x - from.x, to.z - from.z) + Math.abs(from.roll));
  const lift = between('lift') + hop * Math.sin(Math.PI * t);
  return { x: between('x'), z: between('z'), lift, turn: between('turn'), roll: between('roll') };
}

/** The pieces on the board and the stands, each on its way to where the scene wants it. */
export class Pieces {
  readonly group = new Group();
  #figures = new Map<number, Figure>();

  update(scene: Scene, carver: Carver, animate: boolean, now: number) {
    const before = this.#figures;
    this.#figures = new Map();
    this.group.clear();
    for (const piece of scene.pieces) {
      const body = new Mesh(carver.shapeOf(piece), carver.faceOf(piece));
      const shadow = new Mesh(carver.shadow.geometry, carver.shadow.finish);
      shadow.renderOrder = 3;
      const to = poseOf(piece, scene);
      const size = carver.sizeOf(piece);
      const figure = { piece, size, body, shadow, from: to, to, startedAt: now, duration: 0 };
      const last = before.get(piece.id);
      if (last && animate && piece.state !== 'carried') continueJourney(figure, last, now);
      this.#figures.set(piece.id, figure);
      this.group.add(body, shadow);
    }
  }

  /**
   * Puts every piece where it is at `now`, and returns whether any is still on its way. As `rise`
   * goes from 0 to 1 they swell from flat to whole, in a wave from the player's side.
   */
  pose(now: number, rise: number): boolean {
    let moving = false;
    for (const figure of this.#figures.values()) {
      const { body, shadow, size } = figure;
      const { x, z, lift, turn, roll } = poseAt(figure, now);
      const risen = MathUtils.smoothstep(rise, 0.2 - z / 32, 0.8 - z / 32);
      const height = lift + 0.3 * Math.sin(Math.PI * risen);
      body.position.set(x, height, z + NUDGE * risen);
      body.rotation.set(0, turn, roll, 'YXZ');
      body.scale.set(size, size * Math.max(0.2, risen), size);
      const fall = height + 0.2;
      shadow.position.set(x + SHADOW_FALL.x * fall, 0.012, z + SHADOW_FALL.y * fall + NUDGE);
      shadow.rotation.y = turn;
      shadow.scale.setScalar(size);
      moving ||= now < figure.startedAt + figure.duration;
    }
    return moving;
  }
}

function continueJourney(figure: Figure, last: Figure, now: number) {
  const { piece, to } = figure;
  const flipped = piece.kind !== last.piece.kind;
  const turned = to.turn !== last.to.turn;
  if (flipped || turned || to.x !== last.to.x || to.z !== last.to.z) {
    // The new face is already on top, so it rolls in from its edge.
    figure.from = { ...poseAt(last, now), roll: flipped ? Math.PI / 2 : 0 };
    figure.duration = flipped || turned ? DURATIONS_MS.turn : DURATIONS_MS.slide;
  } else {
    Object.assign(figure, { from: last.from, startedAt: last.startedAt, duration: last.duration });
  }
}
