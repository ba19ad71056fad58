// Shows escaped HTML, and follows its internal links without starting a new session.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".m-linked");
  if (root.shown !== data) root.innerHTML = root.shown = data;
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
  root.querySelector("[data-focus]")?.scrollIntoView({ block: "center" });
}
