/** Light or dark: the system's choice, until the user makes one. */
import { effect, signal } from "@preact/signals";

const KEY = "tilesolve-theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  try {
    const stored = localStorage.getItem(KEY);
    if (stored) return stored === "dark";
  } catch {
    // Storage may be refused.
  }
  return systemIsDark.matches;
}

export const dark = signal(isDark());
systemIsDark.addEventListener("change", () => (dark.value = isDark()));
effect(() => void (document.documentElement.dataset.theme = dark.value ? "dark" : "light"));

export function toggleTheme(): void {
  dark.value = !dark.value;
  try {
    if (dark.value === systemIsDark.matches) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, dark.value ? "dark" : "light");
  } catch {
    // The choice then lasts for this visit.
  }
}
