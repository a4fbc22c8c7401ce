<script lang="ts">
  /** `rows` are true where a square is dark. */
  let { rows, label }: { rows: boolean[][]; label: string } = $props();

  /** The light border that the standard asks for, in squares. */
  const MARGIN = 4;

  const size = $derived(rows.length + 2 * MARGIN);
  const squares = $derived(
    rows
      .flatMap((row, y) =>
        row.map((dark, x) => (dark ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : '')),
      )
      .join(''),
  );
</script>

<!-- Black on white in dark mode too: not every camera reads the reverse. -->
<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="white" />
  <path d={squares} fill="black" />
</svg>

<style>
  svg {
    width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
