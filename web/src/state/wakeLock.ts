/** Hands that are on a real puzzle do not touch the screen, so the step view keeps it awake. */
import { effect, signal } from "@preact/signals";
import { screen } from "./puzzle";

export function keepAwakeInSteps(): void {
  // The browser drops the lock whenever the page is hidden.
  const visible = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));
  effect(() => {
    if (screen.value !== "steps" || !visible.value || !("wakeLock" in navigator)) return undefined;
    // A device that is saving power refuses it.
    const lock = navigator.wakeLock.request("screen").catch(() => null);
    return () => void lock.then((held) => held?.release());
  });
}
