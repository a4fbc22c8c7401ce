export { App, DESKTOP, PHONE, SIZES, openApp, type AppOptions } from './app';
export { BOARD, square } from './board';
export { openBrowser, sfenOn, tapMove } from './browser';
export { percentile, report } from './figures';
export { openAppInBrowser } from './mirror';
export { ROOT, TARGET, binary, freePort, scratchFolder, start, stop, until } from './system';
export { Key, type Size } from './window';
