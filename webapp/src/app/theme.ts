// Keeps the page in the client's colours, and the client's header in the page's.
import { computed, effect, signal } from "@preact/signals";
import { frame } from "../features/seat/state";
import { onThemeChanged, paintSurroundings, themeColours } from "../telegram";
import { screen } from "../ui/navigation/screen";
import { paletteOf, ROLES } from "./palette";

const onFelt = computed(() => {
  const phase = frame.value?.view.phase ?? "waiting";
  return screen.value === "lesson" || (screen.value === "table" && phase !== "waiting");
});

export function followTheme(): void {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const read = () => ({ palette: paletteOf(themeColours()), systemDark: system.matches });
  const theme = signal(read());
  const refresh = () => {
    theme.value = read();
  };
  onThemeChanged(refresh);
  system.addEventListener("change", refresh);

  effect(() => {
    const { palette, systemDark } = theme.value;
    root.dataset.theme = (palette?.dark ?? systemDark) ? "dark" : "light";
    for (const role of ROLES) root.style.setProperty(`--${role}`, palette?.colours[role] ?? "");
    const edge = getComputedStyle(root).getPropertyValue(onFelt.value ? "--felt-edge" : "--page");
    if (edge) paintSurroundings(edge.trim() as `#${string}`);
  });
}
