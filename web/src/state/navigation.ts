/** The browser's history. Each screen has an entry, so Back leaves the screen and keeps the board. */
import { batch, effect, signal } from "@preact/signals";
import { type Action, openLink, show } from "../model/actions";
import { readAddress } from "../model/address";
import { type Screen, SCREENS } from "../model/session";
import { causeOf } from "../model/words";
import { address, screen } from "./puzzle";
import { perform } from "./session";

export const linkFault = signal<string | null>(null);

/** The whole link, whether or not the browser has let the address be updated. */
export function link(): string {
  return new URL(address.value, location.href).href;
}

function record(method: "pushState" | "replaceState"): void {
  try {
    history[method](screen.value, "", link());
  } catch {
    // Safari refuses more than a hundred changes in ten seconds; a later one will get through.
  }
}

/** Performs an action that the browser's Back button should take back. */
export function navigate(action: Action): void {
  batch(() => {
    const [before, shown] = [address.value, screen.value];
    perform(action);
    if (address.value !== before || screen.value !== shown) record("pushState");
  });
}

export function enter(next: Screen): void {
  navigate(show(next));
}

function readLink(): void {
  try {
    const setup = readAddress(location.hash);
    if (setup) perform(openLink(setup));
    const entry = SCREENS.find((name) => name === history.state);
    if (entry) perform(show(entry));
    linkFault.value = null;
  } catch (error) {
    perform(show("setup"));
    linkFault.value = causeOf(error);
  }
}

export function followAddress(): void {
  readLink();
  const fault = linkFault.value;
  effect(() => record("replaceState"));
  address.subscribe(() => (linkFault.value = null));
  linkFault.value = fault;
  addEventListener("popstate", () => batch(readLink));
}
