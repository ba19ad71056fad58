// Shows escaped HTML. Its internal links are followed by place.js.

// Keep the reader's place in a `data-scroll` box, and bring a new `data-focus` into view.
function redraw(root, html) {
  const before = root.querySelector("[data-scroll]");
  const top = before?.scrollTop;
  const entries = root.querySelector("[data-count]")?.textContent;
  root.innerHTML = root.shown = html;
  const box = root.querySelector("[data-scroll]");
  if (box && box.dataset.scroll === before?.dataset.scroll) box.scrollTop = top;
  // A list with other entries is read from its first.
  const side = root.closest(".st-key-side");
  if (side && entries && entries !== root.textContent) {
    const above = side.getBoundingClientRect().top - root.getBoundingClientRect().top;
    if (above > 0) side.scrollTop -= above + side.clientHeight / 3;
  }
  const focus = root.querySelector("[data-focus]");
  if (!focus) return;
  if (!box) return focus.scrollIntoView({ block: "center" });
  requestAnimationFrame(() => {
    const offset = focus.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (offset < 0 || offset > box.clientHeight - 40) box.scrollTop += offset - 60;
  });
}

export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".m-linked");
  if (root.shown !== data) redraw(root, data);
}
