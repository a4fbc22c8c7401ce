<!-- The coach's place among the actions of a game: a hint, and the two aids. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { Button, Dialog, IconButton, Switch } from '../kit';
  import type { Helper } from './helper.svelte';
  import { words } from './words';

  let { helper }: { helper: Helper } = $props();

  let open = $state(false);

  function hint() {
    open = false;
    void helper.askForHint();
  }
</script>

<IconButton icon={Lightbulb} label={words.coach} captioned onclick={() => (open = true)} />

{#if open}
  <Dialog title={words.coach} onclose={() => (open = false)}>
    <div class="aids">
      <Button variant="primary" icon={Lightbulb} wide disabled={!helper.canAdvise} onclick={hint}>
        {words.hint}
      </Button>
      <Switch
        name="coachOverlay"
        label={words.overlay}
        hint={words.overlayHint}
        checked={helper.aids.coachOverlay}
        onchange={(isOn) => helper.setAid('coachOverlay', isOn)}
      />
      <Switch
        name="coachWarns"
        label={words.careful}
        checked={helper.aids.coachWarns}
        onchange={(isOn) => helper.setAid('coachWarns', isOn)}
      />
      <p class="muted">{words.marksGame}</p>
    </div>
  </Dialog>
{/if}

<style>
  .aids {
    display: grid;
    gap: var(--space-3);
  }

  p {
    font-size: var(--text-sm);
  }
</style>
