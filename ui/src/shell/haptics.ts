import type { Sound } from '../sound';
import { call } from './backend';

/** The phone's own tap, which iOS gives no web page. A desktop with a touch screen refuses it. */
export function feelMove(sound: Sound): void {
  const style = sound === 'move' ? 'light' : 'medium';
  call('plugin:haptics|impact_feedback', { style }).catch(() => {});
}
