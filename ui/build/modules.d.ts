declare module 'virtual:brush' {
  const outlines: Record<string, { path: string; box: import('../src/board/geometry').Rect }>;
  export default outlines;
}

declare module 'virtual:textures' {
  const addresses: Record<string, Record<import('../src/board/theme').TextureName, string>>;
  export default addresses;
}
