// Routing by the address's fragment, the search box, the theme and the keyboard.

const PARTS = ["overview", "view", "search", "theme", "matrix"];
const [overview, view, searchBox, themeButton, matrix] = PARTS.map((id) =>
  document.getElementById(id),
);
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const pageTitle = document.title;
const currentPlace = () => new URLSearchParams(location.hash.slice(1));

function show() {
  const shown = viewAt(currentPlace());
  [overview.hidden, view.hidden] = [Boolean(shown), !shown];
  document.title = shown ? `${shown.title} · ${pageTitle}` : pageTitle;
  view.replaceChildren();
  if (!shown) return;
  const parents = [["Overview", "#"], ...(shown.parents ?? [])];
  const trail = joined(parents.map(([text, href]) => h("a", { href }, text)), " › ");
  const heading = h("h1", { tabIndex: -1 }, shown.title);
  view.append(h("div", h("nav.trail", { ariaLabel: "Trail" }, trail), heading, shown.body));
}

const visibleSection = () => (view.hidden ? overview : view);

/** On the way back, the focus returns to the link that was followed. */
function navigate(event) {
  searchBox.value = currentPlace().get("q") ?? "";
  show();
  if (!event) return;
  const left = new URL(event.oldURL).hash;
  const links = [...visibleSection().querySelectorAll("#matrix a, a.stop")];
  const followed = links.find((link) => link.hash === left);
  scrollTo(0, 0);
  (followed ?? visibleSection().querySelector("h1")).focus({ preventScroll: !followed });
}

searchBox.oninput = () => {
  const change = currentPlace().has("q") ? "replaceState" : "pushState";
  history[change](null, "", address({ q: searchBox.value }));
  show();
  scrollTo(0, 0);
};

function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  themeButton.textContent = isDark ? "Light" : "Dark";
  themeButton.ariaLabel = `Use the ${isDark ? "light" : "dark"} theme`;
  themeButton.onclick = () => setTheme(!isDark);
}

function step(by) {
  const stops = [...visibleSection().querySelectorAll("#matrix th a, .stop:not([hidden])")];
  const holder = document.activeElement.closest("#matrix tr, article");
  const at = stops.findIndex((stop) => stop === document.activeElement || holder?.contains(stop));
  stops[Math.max(at + by, 0)]?.focus();
}

/** To the next cell that holds a link. */
function moveInMatrix(down, right) {
  const cell = document.activeElement.closest("td, th");
  let [y, x] = [cell.parentElement.rowIndex, cell.cellIndex];
  for (let next; (next = matrix.rows[(y += down)]?.cells[(x += right)]); ) {
    if (next.querySelector("a")) return next.querySelector("a").focus();
  }
}

function actionFor({ key, target }) {
  const up = () => view.querySelector(".trail a:last-of-type")?.click();
  if (target === searchBox) {
    const leave = () => (searchBox.blur(), up());
    return { ArrowDown: () => step(1), Enter: () => step(1), Escape: leave }[key];
  }
  if (ARROWS[key] && target.closest("#matrix a")) return () => moveInMatrix(...ARROWS[key]);
  const find = () => (searchBox.focus(), searchBox.select());
  return { "/": find, j: () => step(1), k: () => step(-1), Escape: up }[key];
}

addEventListener("keydown", (event) => {
  const isShortcut = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
  const action = isShortcut && actionFor(event);
  if (action) {
    event.preventDefault();
    action();
  }
});
addEventListener("hashchange", navigate);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.onchange = () => setTheme(prefersDark.matches);
setTheme(prefersDark.matches);
document.getElementById("causes")?.append(h("div", causesSection(runs[0])));
navigate();
