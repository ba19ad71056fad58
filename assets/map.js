// Draws the map and keeps it. Streamlit's own chart starts afresh whenever its figure changes,
// which takes new WebGL contexts and loses the analyst's zoom.

function load(address) {
  return (window.plotlyLoaded ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: address });
    script.onload = () => resolve(window.Plotly);
    script.onerror = reject;
    document.head.append(script);
  }));
}

const CONFIG = {
  scrollZoom: true,
  displayModeBar: true,
  displaylogo: false,
  modeBarButtons: [["pan2d", "lasso2d", "zoomIn2d", "zoomOut2d", "resetScale2d", "toImage"]],
};

// Labels come in order of importance. A larger window, or zooming in, leaves room for more.
function hideCoveredLabels(chart) {
  const labels = [...chart.querySelectorAll(".annotation")];
  labels.sort((one, other) => one.dataset.index - other.dataset.index);
  const shown = [];
  for (const [label, box] of labels.map((each) => [each, each.getBoundingClientRect()])) {
    const covered = shown.some(
      (other) =>
        box.left < other.right + 3 && other.left < box.right + 3 &&
        box.top < other.bottom && other.top < box.bottom,
    );
    label.style.visibility = covered ? "hidden" : "";
    if (!covered) shown.push(box);
  }
}

function listen(Plotly, chart) {
  const choose = (lasso) => (event) => {
    const rows = event?.points.map((point) => point.customdata);
    if (rows?.length) chart.choose({ rows, lasso });
  };
  chart.on("plotly_click", choose(false));
  chart.on("plotly_selected", choose(true));
  chart.on("plotly_afterplot", () => hideCoveredLabels(chart));
  chart.on("plotly_relayout", () => hideCoveredLabels(chart));
  const sizes = new ResizeObserver(() => {
    const { width, height } = chart._fullLayout;
    if (!chart.isConnected) {
      sizes.disconnect();
      Plotly.purge(chart);
    } else if (Math.hypot(chart.clientWidth - width, chart.clientHeight - height) > 2) {
      Plotly.Plots.resize(chart);
    }
  });
  sizes.observe(chart);
}

export default function ({ data, parentElement, setTriggerValue }) {
  if (!data.figure) return void load(data.library);
  const chart = parentElement.querySelector("div");
  chart.classList.add("m-map");
  chart.choose = (chosen) => setTriggerValue("chosen", chosen);
  if (chart.wanted === data.figure) return;
  chart.wanted = data.figure;
  chart.setAttribute("aria-busy", "true");
  load(data.library).then(async (Plotly) => {
    const first = !chart.on;
    await Plotly.react(chart, { ...JSON.parse(data.figure), config: CONFIG });
    if (first) listen(Plotly, chart);
    hideCoveredLabels(chart);
    chart.removeAttribute("aria-busy");
  });
}
