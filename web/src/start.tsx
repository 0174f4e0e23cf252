import { render } from "preact";
import { followAddress } from "./state/navigation";
import { searchWhenNeeded } from "./state/search";
import { keepSaved } from "./state/session";
import { keepAwakeInSteps } from "./state/wakeLock";
import { App } from "./views/App";
import { acceptArrivals } from "./views/arrivals";

export function start(): void {
  followAddress();
  keepSaved();
  searchWhenNeeded();
  keepAwakeInSteps();
  acceptArrivals();
  render(<App />, document.body);
  // Where this is refused, the page still works, but only online.
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("./offline.js").catch(() => undefined);
}
