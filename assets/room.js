// Tells the map, the reader and the panel how far down they start, so they can end with the window.

export default function () {
  const main = document.querySelector('[data-testid="stMain"]');
  const sizes = new ResizeObserver(() => {
    for (const box of main.querySelectorAll(".m-map, .m-reader, .st-key-side")) {
      const top = Math.round(box.getBoundingClientRect().top + main.scrollTop);
      box.style.setProperty("--top", `${top}px`);
    }
  });
  sizes.observe(main.querySelector('[data-testid="stMainBlockContainer"]'));
  return () => sizes.disconnect();
}
