import {
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  Scene as World,
  WebGLRenderer,
  type Camera,
} from 'three';
import type { Scene } from '../scene';
import { Carver } from './carver';
import { buildDecals } from './decals';
import { buildFurniture } from './furniture';
import { buildGround, SHADOW_FALL } from './ground';
import { Pieces } from './pieces';
import { buildScenery } from './scenery';
import { Supplies } from './supplies';

/** Finer than this cannot be seen on a phone, and costs its battery. */
const FINEST_PIXEL_RATIO = 2;

/** Starting WebGL and compiling shaders is slow, so one room waits here for the next table. */
let spare: Room | undefined;

/** A canvas with the board, the pieces and their surroundings. It draws only when it is told to. */
export class Room {
  readonly #renderer = new WebGLRenderer({ antialias: true });
  readonly #world = new World();
  readonly #lamp = new DirectionalLight('#fff', 1.9);
  readonly #fixtures = new Group();
  readonly #pieces = new Pieces();
  readonly #decals = new Mesh(
    undefined,
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
  );
  #built: { from: unknown[]; supplies: Supplies; carver: Carver } | undefined;
  /** Freed only after the next frame, so that their shaders pass on and are not compiled again. */
  #retired: Supplies[] = [];

  /** Throws where there is no WebGL. */
  static take(): Room {
    const waiting = spare;
    spare = undefined;
    if (waiting && !waiting.#isLost()) return waiting;
    waiting?.release();
    return new Room();
  }

  private constructor() {
    this.#lamp.position.set(-SHADOW_FALL.x, 1, -SHADOW_FALL.y);
    const sky = new HemisphereLight('#fff', '#cfc4b4', 1.35);
    // From behind the player, for the edges that face them.
    const fill = new DirectionalLight('#fff', 0.85);
    fill.position.set(-0.35, 0.2, 1);
    this.#decals.renderOrder = 2;
    this.#world.add(this.#lamp, sky, fill, this.#fixtures, this.#decals, this.#pieces.group);
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.domElement;
  }

  show(scene: Scene, options: { dark: boolean; animate: boolean }) {
    const { layout, material, set, bottom, notation } = scene;
    const from = [layout, material, set, bottom, notation, options.dark, devicePixelRatio];
    const resized = this.#built?.from[0] !== layout;
    if (!this.#built?.from.every((part, index) => part === from[index])) {
      if (this.#built) this.#retired.push(this.#built.supplies);
      this.#built = { from, ...this.#furnish(scene, options.dark) };
    }
    const animate = options.animate && !resized;
    this.#pieces.update(scene, this.#built.carver, animate, performance.now());
    this.#decals.geometry.dispose();
    this.#decals.geometry = buildDecals(scene);
  }

  /**
   * Draws one frame, at `sharpness` times the screen's resolution. Returns whether a piece is
   * still moving.
   */
  draw({ layout }: Scene, camera: Camera, rise: number, sharpness: number): boolean {
    const ratio = sharpness * Math.min(FINEST_PIXEL_RATIO, devicePixelRatio);
    const [width, height] = [Math.round(layout.width * ratio), Math.round(layout.height * ratio)];
    if (width !== this.canvas.width || height !== this.canvas.height) {
      this.#renderer.setSize(width, height, false);
    }
    const moving = this.#pieces.pose(performance.now(), rise);
    this.#renderer.render(this.#world, camera);
    for (const supplies of this.#retired.splice(0)) supplies.dispose();
    return moving;
  }

  /** The table has closed. */
  release() {
    this.canvas.remove();
    if (!spare && !this.#isLost()) return Room.#keep(this);
    for (const supplies of [...this.#retired, this.#built?.supplies]) supplies?.dispose();
    this.#renderer.dispose();
    if (!this.#isLost()) this.#renderer.forceContextLoss();
  }

  static #keep(room: Room) {
    spare = room;
  }

  #isLost(): boolean {
    return this.#renderer.getContext().isContextLost();
  }

  #furnish(scene: Scene, dark: boolean) {
    const { light } = scene.material.theme;
    const supplies = new Supplies();
    this.#lamp.color.set(light.color);
    this.#world.background = new Color(light.dusk);
    this.#fixtures.clear();
    this.#fixtures.add(
      buildFurniture(scene, supplies),
      buildScenery(scene, supplies),
      buildGround(scene, dark, supplies),
    );
    return { supplies, carver: new Carver(scene, supplies) };
  }
}
