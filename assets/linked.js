// Shows escaped HTML, and follows its internal links without starting a new session.

// Keep the reader's place in a `data-scroll` box, and bring a new `data-focus` into view.
function redraw(root, html) {
  const before = root.querySelector("[data-scroll]");
  const top = before?.scrollTop;
  root.innerHTML = root.shown = html;
  const box = root.querySelector("[data-scroll]");
  if (box && box.dataset.scroll === before?.dataset.scroll) box.scrollTop = top;
  const focus = root.querySelector("[data-focus]");
  if (!focus) return;
  if (!box) return focus.scrollIntoView({ block: "center" });
  requestAnimationFrame(() => {
    const offset = focus.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (offset < 0 || offset > box.clientHeight - 40) box.scrollTop += offset - 60;
  });
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".m-linked");
  if (root.shown !== data) redraw(root, data);
  const linkAt = (event) => event.target.closest("a[data-go]");

  // A link opened in a new tab needs the whole view in its address.
  root.onpointerdown = (event) => {
    const link = linkAt(event);
    if (!link) return;
    const target = new URL(link.dataset.go, location.href);
    const view = new URLSearchParams(location.search);
    target.searchParams.forEach((value, name) => (value ? view.set(name, value) : view.delete(name)));
    link.href = `${target.pathname}?${view}`;
  };
  root.onclick = (event) => {
    const link = linkAt(event);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setTriggerValue("go", link.dataset.go);
  };
}
