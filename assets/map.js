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

function listen(Plotly, chart) {
  const choose = (event) => event && chart.choose(event.points.map((point) => point.customdata));
  chart.on("plotly_click", choose);
  chart.on("plotly_selected", (event) => event?.points.length && choose(event));
  const sizes = new ResizeObserver(() => {
    if (!chart.isConnected) {
      sizes.disconnect();
      Plotly.purge(chart);
    } else if (Math.abs(chart.clientWidth - chart._fullLayout.width) > 1) {
      Plotly.Plots.resize(chart);
    }
  });
  sizes.observe(chart);
}

export default function ({ data, parentElement, setTriggerValue }) {
  if (!data.figure) return void load(data.library);
  const chart = parentElement.querySelector("div");
  chart.classList.add("m-map");
  chart.choose = (rows) => setTriggerValue("rows", rows);
  if (chart.wanted === data.figure) return;
  chart.wanted = data.figure;
  chart.setAttribute("aria-busy", "true");
  load(data.library).then(async (Plotly) => {
    const first = !chart.on;
    await Plotly.react(chart, { ...JSON.parse(data.figure), config: CONFIG });
    if (first) listen(Plotly, chart);
    chart.removeAttribute("aria-busy");
  });
}
