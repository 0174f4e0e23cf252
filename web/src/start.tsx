import { render } from "preact";
import { followAddress } from "./state/setup";
import { App } from "./views/App";

export function start(): void {
  followAddress();
  render(<App />, document.body);
}
