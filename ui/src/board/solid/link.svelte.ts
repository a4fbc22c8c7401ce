import type { Component } from 'svelte';
import type { Projection } from '../geometry';
import type { Scene } from '../scene';

export interface CameraControls {
  /** By a drag of so many pixels. */
  turn(dx: number, dy: number): void;
  zoom(factor: number): void;
  reset(): void;
}

/** The board's handle on the 3D view. It imports nothing of three.js, which loads on demand. */
export class SolidView {
  View = $state.raw<Component<Scene & { link: SolidView }> | null>(null);
  /** Set for as long as the 3D view is the one on screen. */
  projection = $state.raw<Projection | null>(null);
  camera = $state.raw<CameraControls | undefined>();
  settled = true;
}
