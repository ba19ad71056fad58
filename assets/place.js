// Keeps the analyst's place: one history entry for each click, and her scroll position in each.

const SCROLLERS = ['[data-testid="stMain"]', ".st-key-side", ".m-reader"];
const LINKS = "a[data-go], a[data-testid$='NavLink'], a[data-testid='stTopNavDropdownLink']";
const here = () => location.pathname + location.search;

// The whole address of a link, which itself holds only what it changes.
function destination(link) {
  const target = new URL(link.dataset.go ?? link.pathname, location.href);
  const view = new URLSearchParams(location.search);
  if (link.dataset.go !== undefined) {
    const changes = new URLSearchParams(link.dataset.go.split("?")[1]);
    changes.forEach((value, name) => (value ? view.set(name, value) : view.delete(name)));
  }
  return target.pathname.replace(/^\/map$/, "/") + (view.size ? `?${view}` : "");
}

function install() {
  let shown = here();
  let acted = false;
  // The scroll positions to go to once the page is drawn.
  let wanted = JSON.parse(sessionStorage.getItem(shown));

  // As she scrolls: by the time Back is reported, Streamlit has emptied the page.
  function note() {
    const tops = SCROLLERS.map((each) => document.querySelector(each)?.scrollTop ?? 0);
    if (!wanted) sessionStorage.setItem(shown, JSON.stringify(tops));
  }

  // Streamlit adds an entry whenever a run changes the address, which one click may do twice.
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  history.replaceState = (...entry) => {
    replace(...entry);
    shown = here();
  };
  history.pushState = (...entry) => {
    if (acted) note();
    window.mostaMoved = true;
    (acted ? push : replace)(...entry);
    acted = false;
    shown = here();
  };
  for (const kind of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(kind, () => ((acted = true), (wanted = null)), true);
  }
  addEventListener("wheel", () => (wanted = null), { capture: true, passive: true });
  addEventListener("scroll", note, true);
  addEventListener("popstate", (event) => {
    if (!event.isTrusted) return;
    acted = false;
    shown = here();
    wanted = JSON.parse(sessionStorage.getItem(shown));
  });

  // For a new tab, or "Copy link address".
  function complete(event) {
    const link = event.target.closest?.(LINKS);
    if (link) link.href = destination(link);
  }
  for (const kind of ["pointerover", "pointerdown", "focusin"]) {
    addEventListener(kind, complete, true);
  }

  function follow(event) {
    const link = event.target.closest?.(LINKS);
    if (!link) return;
    // Streamlit would open its own links in this tab, and without the view.
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const [address, page] = [destination(link), location.pathname];
    acted = address !== here();
    history.pushState({}, "", address);
    if (location.pathname !== page) wanted = [0];
    // Streamlit runs the page of the new address, as it does after Back.
    dispatchEvent(new PopStateEvent("popstate"));
    if (link.role === "menuitem") {
      link.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
      acted = false;
      wanted = [0];
    }
  }
  addEventListener("click", follow, true);

  // Charts and long texts take their room some frames after the run has ended.
  return function scroll(tops = wanted, until = performance.now() + 5000, steady = 0) {
    if (!tops || tops !== wanted) return note();
    const off = tops.filter((top, at) => {
      const box = document.querySelector(SCROLLERS[at]);
      if (Math.abs((box?.scrollTop ?? 0) - top) <= 1) return false;
      if (box) box.scrollTop = top;
      return true;
    });
    if (steady === 10 || performance.now() > until) wanted = null;
    requestAnimationFrame(() => scroll(tops, until, off.length ? 0 : steady + 1));
  };
}

export default function ({ data }) {
  window.mostaScroll ??= install();
  if (data.address !== null && !window.mostaMoved) {
    history.replaceState({}, "", location.pathname + (data.address && `?${data.address}`));
  }
  if (data.drawn && data.run !== window.mostaRun) {
    window.mostaRun = data.run;
    window.mostaScroll();
  }
}
